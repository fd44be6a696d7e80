"""The list of submissions, with its search and filters."""
