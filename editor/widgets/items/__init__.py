"""Items on screen: their card, the library of definitions, and the editor of their files."""
