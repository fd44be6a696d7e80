"""One painter for the canvas, the play view, thumbnails and exports."""
