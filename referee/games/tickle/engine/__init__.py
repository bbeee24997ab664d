"""Tickle Tournament's rules as a state machine."""
