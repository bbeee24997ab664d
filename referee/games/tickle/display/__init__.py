"""What people are shown of Tickle Tournament."""
