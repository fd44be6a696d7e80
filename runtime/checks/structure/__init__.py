"""What is wrong with a schematic."""
