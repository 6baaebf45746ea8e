"""What word links show across languages."""

from alignment.messages import Message

FINDINGS = {
    "added": Message("words added"),
    "dropped": Message("words dropped"),
    "number": Message("number differs"),
    "negation": Message("negation differs"),
}
"""The values of `WordFinding.kind`, with their names on screen."""
