"""Alignments as files: for other tools, for publishing, and from other tools."""

from alignment.exchange._formats import FORMATS, Format
from alignment.exchange._view import View
from alignment.exchange._writing import Export, write

__all__ = ["FORMATS", "Export", "Format", "View", "write"]
