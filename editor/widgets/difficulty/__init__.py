"""How hard bots find a room: the Difficulty panel, its plots and its heat maps."""
