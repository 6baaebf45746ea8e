"""A work's variants as editors decide on them, and the project's spellings and categories."""
