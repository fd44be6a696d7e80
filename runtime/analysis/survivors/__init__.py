"""What designers ask of Survivors rules: curves by wave, and how bots fare."""
