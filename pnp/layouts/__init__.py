"""Card layouts: data in templates/, measured first and then drawn."""
