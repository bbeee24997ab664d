"""Computer players and hints, the same for every game."""
