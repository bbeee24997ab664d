"""Everything needed to play a deck: its parts, and the one file that joins them."""
