"""What the player does at the sites of a world."""
