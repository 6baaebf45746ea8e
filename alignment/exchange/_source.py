"""What a format's reader is given."""

from dataclasses import dataclass, field

from alignment._files.decoding import decode_exactly
from alignment.edition import Version
from alignment.exchange._choices import ImportChoices
from alignment.messages import InputError, Message


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    def text(self) -> str:
        return decode_exactly(self.content, self.name)[0]


@dataclass(frozen=True, kw_only=True)
class Source:
    """The file that holds the links, and the `others` that came with it.

    `origin` is for links of which the file does not say whether anybody checked them.
    """

    file: File
    others: tuple[File, ...]
    versions: tuple[Version, ...]
    origin: str
    choices: ImportChoices = field(default_factory=ImportChoices)
    notices: list[Message] = field(default_factory=list)

    def two_versions(self) -> tuple[Version, Version]:
        """For files that hold only numbers."""
        if len(self.versions) != 2:
            raise InputError(
                "This file holds only the numbers of segments. Add the two texts that it "
                "refers to, or import it into the pair that it was made for."
            )
        return self.versions[0], self.versions[1]
