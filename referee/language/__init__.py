"""The rules language: from a rulebook and card texts in plain English to a typed tree that a game can run."""
