"""What there is to look at: the proof, the room and its changes."""
