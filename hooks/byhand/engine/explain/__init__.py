"""Evaluate the expressions of lesson.md over a run, and fill its prose."""
