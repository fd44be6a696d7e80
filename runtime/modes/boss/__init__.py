"""Boss fights. A boss is met as a room with one monster, so all that plays rooms plays bosses."""
