"""One work of a site, and the folder in which it lies."""

import re
import unicodedata
from collections.abc import Set
from functools import cached_property
from hashlib import sha256

from alignment._words import fold
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._site.reading import ReadingPages
from alignment.exchange._view import View
from alignment.messages import Message

_LONGEST_NAME = 48
# Windows takes these for devices.
_RESERVED = re.compile(r"assets|con|prn|aux|nul|(?:com|lpt)\d")


class Work:
    """`folder` is empty for the only work of a site, and else ends with a slash."""

    def __init__(self, edition: Edition, view: View, folder: str, untitled: str = "") -> None:
        self.edition, self.view, self.folder = edition, view, folder
        self.leading = edition.versions[view.leading]
        named = edition.title or untitled or self.leading.title
        self.title = named.strip() or view.say(Message("Untitled work"))
        self.reading = ReadingPages(edition, view)

    @cached_property
    def names(self) -> list[str]:
        """Each version as a citation names it."""
        details = ((one.siglum, captions.version_details(one)) for one in self.edition.versions)
        return [f"{siglum} ({more})" if more else siglum for siglum, more in details]


def folder_for(key: str, taken: Set[str]) -> str:
    """In ASCII, and the same for the same key as long as no other work has that name."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(key)))
    name = "-".join(re.findall("[a-z0-9]+", plain))
    has_lost_letters = any(letter.isalnum() and not letter.isascii() for letter in plain)
    if not name or has_lost_letters or len(name) > _LONGEST_NAME or _RESERVED.fullmatch(name):
        digest = sha256(key.encode(errors="replace")).hexdigest()[:6]
        name = f"{name[:_LONGEST_NAME].rstrip('-') or 'work'}-{digest}"
    numbered = (f"{name}-{n}/" if n > 1 else f"{name}/" for n in range(1, len(taken) + 2))
    return next(one for one in numbered if one not in taken)
