"""Summoning a boss with bot allies, and what it drops."""
