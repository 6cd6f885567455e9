"""Boards as SVG, and the widgets that show them. They are drawn from a view alone."""
