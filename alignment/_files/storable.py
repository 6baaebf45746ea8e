"""The characters that no text may hold, since PostgreSQL or XML refuses them."""

import re

UNSTORABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """With a space or � for each such character, so that offsets into the text stay right."""
    return UNSTORABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
