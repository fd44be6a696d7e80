"""The live preview of a boss: its transport, its dummy, its timeline and its exports."""
