"""Where things are: walls, paths, movement and who is near whom."""
