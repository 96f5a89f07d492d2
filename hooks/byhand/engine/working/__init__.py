"""Formulas, lines of working and tables, as data."""
