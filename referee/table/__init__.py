"""A game in progress: its record, its dice and its save."""
