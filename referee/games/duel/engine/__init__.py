"""Happy Dueling's rules as a state machine."""
