"""The room editor: its canvas, panels and commands."""
