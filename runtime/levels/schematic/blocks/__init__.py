"""What we know about Minecraft's blocks: their shapes, their states, and how these turn."""
