"""The Survivors workspace."""
