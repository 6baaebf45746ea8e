"""How a word is rendered in the translations of a work or a project."""
