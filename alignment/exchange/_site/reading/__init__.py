"""The reading pages of a web edition: running paragraphs side by side."""

from alignment.exchange._site.reading._body import ReadingPages

__all__ = ["ReadingPages"]
