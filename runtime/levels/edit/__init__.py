"""Edits as pure functions: each takes a room and gives the edited one."""
