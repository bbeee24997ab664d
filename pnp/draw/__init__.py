"""Colours, outlines and the PDF canvas."""
