"""Importing from other editors, and exporting."""
