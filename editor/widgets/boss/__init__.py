"""The boss designer."""
