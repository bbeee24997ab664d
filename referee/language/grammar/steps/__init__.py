"""Sentences that do something."""
