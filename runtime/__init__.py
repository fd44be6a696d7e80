"""What levels are and how they play."""
