"""The head-up display of a run."""
