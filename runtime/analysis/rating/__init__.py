"""How hard bots find a room, and whether it can be cheesed.

These are bots' results. They rank rooms against each other, and forecast nothing about people.
"""
