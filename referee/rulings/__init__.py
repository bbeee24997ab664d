"""Answering questions from a deck's numbered rules and cards, offline."""
