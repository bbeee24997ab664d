"""Spreadsheets as decks, read in steps.

1. `cells`: a file becomes sheets of cells, as their author sees them.
2. `tables`: a sheet becomes tables, each with its headings.
3. `lists`: a table's columns get roles, its rows are sorted into cards and the rest, and the cards become nodes.

`whole` takes the place of the last two for a deck that has its settings in the sheet, and writes such decks too.
`reading` runs the steps, and each tells `summary` what it guessed or left out.
"""
