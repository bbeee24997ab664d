"""From tables to a deck that is only printed: the roles of columns, the kinds of rows, and the cards."""
