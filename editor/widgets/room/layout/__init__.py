"""The commands that reshape the whole map, and their dialogs."""
