"""Spreadsheets: as cells, as a plain list of cards, and as a whole deck."""
