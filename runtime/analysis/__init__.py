"""What can be worked out about a level without a person playing it."""
