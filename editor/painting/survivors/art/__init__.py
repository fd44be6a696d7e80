"""The figures of a run. See `figures`: east is the top of all but the enemies."""
