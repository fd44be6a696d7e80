"""The Create workspace: the start page, the tabs, and what happens to their rooms."""
