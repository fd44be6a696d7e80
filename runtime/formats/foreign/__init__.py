"""Levels made in other editors: one model that every reader fills, and the room made of it."""
