"""What people are shown of CardFu."""
