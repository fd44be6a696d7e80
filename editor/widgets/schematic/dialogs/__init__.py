"""The dialogs that make and reshape schematics."""
