"""The dodge solver: whether a warning leaves time to get out, from every cell."""
