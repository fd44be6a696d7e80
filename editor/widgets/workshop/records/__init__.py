"""What was done, and what is still to be settled."""
