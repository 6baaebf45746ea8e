"""The reading pages of a web edition: running paragraphs side by side."""

from alignment.exchange._site.reading._assets import SCRIPTS, STYLES, assets
from alignment.exchange._site.reading._body import ReadingPages
from alignment.exchange._site.reading._pages import Page

__all__ = ["SCRIPTS", "STYLES", "Page", "ReadingPages", "assets"]
