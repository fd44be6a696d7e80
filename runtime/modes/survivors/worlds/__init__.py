"""The ground that a run is played on: its noise, what stands on it, and what blocks the way."""
