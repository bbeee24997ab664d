"""A whole deck in a spreadsheet, with its settings, which can be played."""
