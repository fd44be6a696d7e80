"""The four benches."""
