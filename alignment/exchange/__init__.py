"""Alignments as files: for other tools, for publishing, and from other tools."""

from alignment.exchange._carrying import Carried, carry_over
from alignment.exchange._choices import GO_BY, ChoiceNeeded, ImportChoices
from alignment.exchange._equivalences import read_equivalences, write_equivalences
from alignment.exchange._formats import FORMATS, Format
from alignment.exchange._imprint import Imprint
from alignment.exchange._reading import Imported, read
from alignment.exchange._variant_table import write_variants
from alignment.exchange._view import View
from alignment.exchange._writing import Export, left_out_of, write, write_site

__all__ = [
    "FORMATS",
    "GO_BY",
    "Carried",
    "ChoiceNeeded",
    "Export",
    "Format",
    "ImportChoices",
    "Imported",
    "Imprint",
    "View",
    "carry_over",
    "left_out_of",
    "read",
    "read_equivalences",
    "write",
    "write_equivalences",
    "write_site",
    "write_variants",
]
