"""The web edition: a static site in a ZIP file, which works from a folder and on any server."""

from alignment.exchange._site.packing import write, write_site

__all__ = ["write", "write_site"]
