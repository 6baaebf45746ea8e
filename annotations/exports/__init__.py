"""Every file that a user can download: what it holds, and what it is called."""
