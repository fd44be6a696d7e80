"""Rewarded dungeon runs: the portal, the lobby, and room after room from the approved pool."""
