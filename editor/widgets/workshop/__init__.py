"""The Workshop workspace: what a player owns, and the benches that change it."""
