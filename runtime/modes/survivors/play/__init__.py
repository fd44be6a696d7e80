"""The rules of a run, as the tick plays them."""
