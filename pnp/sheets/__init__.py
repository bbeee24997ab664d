"""Sheets of paper: where cards go on them, and the marks around the cards."""
