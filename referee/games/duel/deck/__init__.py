"""Happy Dueling's cards and house rules, and how they are read from CDL."""
