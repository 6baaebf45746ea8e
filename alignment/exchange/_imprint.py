"""Who answers for a web edition, and on what terms."""

import re
from dataclasses import dataclass

from alignment.messages import InputError


@dataclass(frozen=True, kw_only=True)
class Imprint:
    """All of it is plain text, and any of it may be empty.

    Without a `title`, the site of one work has that of the work. `editors` are named in every
    citation, and `credits` only on the page about the edition. In `about` and `credits`, a blank
    line begins a paragraph. `licence` is a name such as "CC BY 4.0", or whole sentences. Web
    addresses in these three become links. `address` is that of the front page on the web: with it,
    a copy in a folder gives citations that others can follow. `date` is shown as it is given.
    """

    title: str = ""
    editors: str = ""
    publisher: str = ""
    date: str = ""
    licence: str = ""
    about: str = ""
    credits: str = ""
    address: str = ""

    def __post_init__(self) -> None:
        address = self.address.strip()
        if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
            raise InputError(
                "The edition’s address must begin with https:// or http://, and have no space, "
                "“?” or “#”. “%(address)s” is none.",
                address=address,
            )
