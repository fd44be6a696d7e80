"""Sponge's `.schem`, as WorldEdit reads and writes it where that differs from the specification."""
