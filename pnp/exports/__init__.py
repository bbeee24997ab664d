"""Cards for a print shop or a screen, and not for a home printer."""
