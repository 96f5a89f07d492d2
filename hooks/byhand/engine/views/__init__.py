"""The last step: working as HTML, plain text, LaTeX or Markdown."""
