"""The game's own structure `.nbt`: a list of blocks, in which an absent cell is left alone."""
