"""The open table: it moves cards and keeps scores as people ask, and enforces no rules of play."""
