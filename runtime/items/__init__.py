"""Items: their files, what they do for a ship, and the workshop that changes them."""
