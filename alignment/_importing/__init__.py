"""From what a file says to a sound edition, for those who want its links or only its texts."""
