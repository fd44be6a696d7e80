"""Warnings on the floor, and the blows that end them."""
