"""How a word is rendered in the other versions of a work or a project."""
