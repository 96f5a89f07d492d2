"""A script as source code: reading it, changing its inputs and running it."""
