"""The player: its build, weapons, movement, wounds and rewards."""
