"""From tables to a deck that names no game: the roles of columns, the kinds of rows, and the cards."""
