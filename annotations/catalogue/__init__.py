"""The list of works, and the search through them."""
