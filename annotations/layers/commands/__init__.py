"""The kinds of edit, each of which is one undo step."""
