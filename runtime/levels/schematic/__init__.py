"""Schematics: boxes of blocks. x runs east, y up and z south, from 0 at the lowest corner."""
