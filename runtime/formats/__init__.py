"""Reading and writing files: a module per format."""
