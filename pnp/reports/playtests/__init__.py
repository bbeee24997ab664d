"""The playtest report: what the saves of an open table add up to."""
