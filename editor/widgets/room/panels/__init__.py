"""The room editor's docks."""
