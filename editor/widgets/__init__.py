"""Widgets show state and send commands. They hold no rule."""
