"""Submitting and reviewing. Import each module by itself, so that a start loads few of them."""
