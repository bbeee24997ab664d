"""Answering questions from a deck's rules and cards, offline."""
