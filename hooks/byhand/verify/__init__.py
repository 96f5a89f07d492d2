"""Functions from what was found to what is wrong. They change nothing, and do no I/O."""
