"""Open files: their undo history, saving, recovery, checks and proofs."""
