"""Dungeon rooms: ordered groups, the exit, rounds, tests and proofs."""
