"""The arena on the canvas, with the handles and the tools that edit it."""
