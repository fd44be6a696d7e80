"""What the canvas can show about a room besides the room itself."""
