"""The terminal: what both programs share, and the referee's prompt."""
