"""For designers: what runs are made of, the world map, the curves, and many bots."""
