"""Works with their versions and pairs: storing, arranging, archiving and deleting them."""
