"""Typed YAML and JSON: parsing it, finding its lines and keeping its comments."""
