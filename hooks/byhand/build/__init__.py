"""Drive lessons through load, run, verify and publish, and place them on pages."""
