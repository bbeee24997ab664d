"""What is needed, beside the cards, to play on paper alone."""
