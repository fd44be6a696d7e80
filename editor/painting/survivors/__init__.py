"""How a Survivors run looks."""
