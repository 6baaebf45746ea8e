"""Many pairs or a release at once. Sending them again adds only what is new."""
