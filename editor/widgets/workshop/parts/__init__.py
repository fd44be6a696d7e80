"""The pieces that show items: tiles, grids and sockets."""
