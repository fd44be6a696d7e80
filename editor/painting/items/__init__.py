"""The art of items."""
