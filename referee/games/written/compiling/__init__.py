"""Turning a program's tree into closures that the machine runs. No word of a designer's is ever run as Python."""
