"""What is written over a fight."""
