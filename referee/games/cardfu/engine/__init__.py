"""CardFu's rules as a state machine."""
