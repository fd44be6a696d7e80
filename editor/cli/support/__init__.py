"""What the commands share: parsing, options, files and output."""
