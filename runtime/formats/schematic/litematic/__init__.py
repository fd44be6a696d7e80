"""Litematica's `.litematic`."""
