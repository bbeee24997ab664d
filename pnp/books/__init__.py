"""Rulebooks: Jinja2 templates in templates/, as a web page, and through WeasyPrint as a PDF."""
