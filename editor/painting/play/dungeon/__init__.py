"""What a rewarded run adds to the scene: the portal, loot and allies."""
