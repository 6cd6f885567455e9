"""Stat cards: what each game puts on one, how that is laid out, and the sheets to print."""
