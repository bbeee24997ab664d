"""The state of a game whose rules were written in English, and the machine that runs them."""
