"""The rules of each game, on top of the one engine."""
