"""One script for each version of the tables. A released script never changes."""
