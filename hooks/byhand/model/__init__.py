"""The types that every other part passes round, and what follows from them alone."""
