"""Fonts, and text that is measured before it is set."""
