"""Where people type: comments that are never lost, saved replies and dialogs."""
