"""How blocks look: our own materials and shapes, as flat tiles and in isometric view."""
