"""The Dungeon workspace: the portal, the lobby, rewarded runs, and their balance."""
