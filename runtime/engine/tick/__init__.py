"""What each kind of thing does in a tick."""
