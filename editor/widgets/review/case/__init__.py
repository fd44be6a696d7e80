"""The submission on show: what is known of it, and what can be done to it."""
