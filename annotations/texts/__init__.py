"""A version's text, its segments and its corrections."""
