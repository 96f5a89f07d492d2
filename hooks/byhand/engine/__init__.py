"""From a script and a plan to working. Standard library only: the browser runs it too."""
