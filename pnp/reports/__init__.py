"""Balance reports: a simulation's advice and charts, as a web page or a PDF."""
