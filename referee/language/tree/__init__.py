"""The typed tree that rules are read into."""
