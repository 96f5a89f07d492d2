"""Record what a script does, and answer questions about the record."""
