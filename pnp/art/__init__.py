"""Pictures: figures by name in generated landscapes, and users' own files."""
