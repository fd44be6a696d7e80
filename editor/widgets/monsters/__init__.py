"""The monster designer, with its arena and its sprite picker."""
