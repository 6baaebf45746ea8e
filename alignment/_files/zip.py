"""ZIP containers, which are unpacked in memory and within a budget."""

import zipfile
import zlib
from io import BytesIO

from alignment._files.limits import (
    MAX_PART_BYTES,
    MAX_UNPACKED_BYTES,
    too_long,
    too_much_unpacked,
)
from alignment._files.xml import Element, parse_xml
from alignment.messages import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Archive:
    def __init__(self, content: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(BytesIO(content))
        except _DAMAGE:
            raise damaged() from None
        self._members = {
            member.filename.replace("\\", "/"): member
            for member in self._zip.infolist()
            if member.filename and not member.is_dir()
        }
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise too_much_unpacked()
        self._unpacked = 0

    @property
    def names(self) -> list[str]:
        """Without the hidden files that macOS and Windows add."""
        return [
            name
            for name in self._members
            if not any(
                part.startswith((".", "__MACOSX", "~$", "Thumbs.db")) for part in name.split("/")
            )
        ]

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def read(self, name: str) -> bytes:
        if (member := self._members.get(name)) is None:
            raise damaged()
        if member.flag_bits & 1:
            raise encrypted()
        if member.file_size > MAX_PART_BYTES:
            raise too_long()
        # Other methods unpack a block whole, whatever size the archive claims for it.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(
                "The archive is packed by an unusual method. Pack it again as an ordinary ZIP file."
            )
        self._unpacked += member.file_size
        if self._unpacked > 2 * MAX_UNPACKED_BYTES:
            raise too_much_unpacked()
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except (*_DAMAGE, OverflowError):
            raise damaged() from None

    def xml(self, name: str) -> Element:
        return parse_xml(self.read(name))


def is_zip(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def damaged() -> InputError:
    return InputError(
        "The file is damaged or was cut off. Copy it again, or open it in the program that made "
        "it and save it anew."
    )


def encrypted() -> InputError:
    return InputError("The file is protected by a password. Save a copy without the password.")
