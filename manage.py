#!/usr/bin/env python3
"""`python manage.py X` in a checkout is `crossline X` when installed."""

from aligner_site.console import main

if __name__ == "__main__":
    main()
