"""Teaching the aligner a project's manner, from the links that people checked."""
