"""Finding the ways in which some words fit a grammar. Nothing here knows what they mean."""
