"""Starting a deck, converting it, putting friends into it, and watching it."""
