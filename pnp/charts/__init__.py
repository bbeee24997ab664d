"""The fizzle handout: on a page, on pocket cards, in the terminal and as JSON."""
