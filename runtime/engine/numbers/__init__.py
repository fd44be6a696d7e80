"""What the engine counts with: integer units, angles and random numbers."""
