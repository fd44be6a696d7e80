"""The docks around a schematic."""
