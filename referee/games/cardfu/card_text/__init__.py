"""The rules text on CardFu's cards, worded from their changes."""
