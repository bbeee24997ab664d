"""Making edits in the bytes of a deck's files, so that all else in them stays as it is.

`deck` sends each edit to its file. For XML that is `xml_deck`. For a spreadsheet it is `spreadsheet`, which finds the
cell with `locating`, and has `delimited`, `xlsx` or `ods` write it.
"""
