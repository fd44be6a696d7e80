"""A session in motion: what the playtest, the replay viewer and exported GIFs all draw."""
