"""The schematic editor."""
