"""Rules that are in force all the time: triggers, duties and lasting changes."""
