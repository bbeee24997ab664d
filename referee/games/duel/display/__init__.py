"""What people are shown of Happy Dueling."""
