"""A boss's preview: on screen, as a picture and as a storyboard."""
