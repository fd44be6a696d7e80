"""Survivors runs: endless worlds, waves and a build, on the same engine."""
