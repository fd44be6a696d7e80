"""Levels and rulesets as immutable values, and their hashes."""
