"""Reports on a simulation or on playtests, as a web page or a PDF."""
