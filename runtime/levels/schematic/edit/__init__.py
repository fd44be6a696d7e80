"""Edits of a schematic, as pure functions. They add to its palette, and never reorder it."""
