"""The application: the window and the commands. The only package that imports Qt."""
