"""From bytes to characters, in the encoding that the user chose or that chardet finds."""

import codecs
import re

import chardet

from alignment._files.limits import MAX_PART_BYTES, check_size
from alignment._files.storable import UNSTORABLE
from alignment.messages import InputError

ENCODINGS = (
    *("utf-8", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp850", "iso8859-15"),
    *("cp1250", "iso8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp1257", "gb18030", "big5", "cp932", "cp949"),
)
"""Those that are offered. Others are detected too, and can be chosen by name."""

# Files that claim Latin-1 use Windows' quotation marks, and browsers read them so.
_READ_AS = {"ascii": "utf-8", "utf-8-sig": "utf-8", "iso8859-1": "cp1252"}
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_INVISIBLE = re.compile("[\x7f-\x84\x86-\x9f\ufeff]")


class NoText(InputError):
    """No encoding was found. The user may know better, and choose one."""


def decode(content: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file and its encoding, which is detected unless it is given.

    Lines end in `\\n`, and no character is left that XML or PostgreSQL refuses.
    """
    text, encoding = decode_with_page_breaks(content, name, encoding)
    return text.replace("\f", "\n").replace("\v", "\n"), encoding


def decode_with_page_breaks(content: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    text, encoding = decode_exactly(content, name, encoding)
    text = without_controls(re.sub("\r\r?\n|[\r\x85]", "\n", _TERMINAL_COLOUR.sub("", text)))
    if not text or text.isspace():
        raise empty_file(name)
    return text, encoding


def decode_exactly(content: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """Every character but the byte order mark, for files whose offsets point into their text."""
    check_size(len(content), name)
    text, encoding = _as_chosen(content, name, encoding) if encoding else _as_found(content, name)
    return text.removeprefix("\ufeff"), encoding


def without_controls(text: str) -> str:
    """Without what cannot be stored or seen. Page and line breaks stay, for the layout."""
    text = UNSTORABLE.sub(lambda found: found[0] if found[0] in "\f\v" else "", text)
    return _INVISIBLE.sub("", text)


def empty_file(name: str) -> InputError:
    return InputError("The file is empty. Choose a file that holds the text.", file=name)


def _as_found(content: bytes, name: str) -> tuple[str, str]:
    _check_mark(content, name)
    found = chardet.detect(
        content,
        # With a form feed in it, plain ASCII can pass for EBCDIC.
        encoding_era=chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME,
        max_bytes=MAX_PART_BYTES,  # A book's first accent may come on its last page.
        prefer_superset=False,  # It would read ISO 8859-2 as cp1250, which garbles “š”.
        compat_names=False,
        exclude_encodings=("utf-7", "hz"),  # Plain ASCII may hold "+AGE-" or "~{" by chance.
    )
    if encoding := found["encoding"]:
        encoding = _READ_AS.get(encoding, encoding)
        return content.decode(encoding, errors="replace"), encoding
    if (found["mime_type"] or "").startswith("image/"):
        raise InputError(
            "The file is a picture, not a text. Run text recognition (OCR) on it and use the "
            "result.",
            file=name,
        )
    raise NoText(
        "The file is not a text, or it is damaged. Save it again as plain text, DOCX or TEI. "
        "If it is plain text already, choose its encoding.",
        file=name,
    )


def _check_mark(content: bytes, name: str) -> None:
    """After one wrong byte chardet disregards the mark of UTF-8, which garbles the whole file."""
    try:
        if content.startswith(codecs.BOM_UTF8):
            content.decode()
    except UnicodeDecodeError as error:
        raise InputError(
            "The file is marked as UTF-8, but line %(line)s has a byte that is not. Repair that "
            "line in an editor, and save the file as UTF-8.",
            file=name,
            line=len(content[: error.end].splitlines()),
        ) from None


def _as_chosen(content: bytes, name: str, encoding: str) -> tuple[str, str]:
    try:
        encoding = codecs.lookup(encoding).name
        if encoding in {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}:
            raise LookupError(encoding)
        return content.decode(encoding), encoding
    except UnicodeError:
        raise InputError(
            "The file is not in the encoding %(encoding)s. Choose another one, or let it be "
            "detected.",
            file=name,
            encoding=encoding,
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "“%(encoding)s” is not a known encoding. Choose one of %(known)s.",
            file=name,
            encoding=encoding,
            known=", ".join(ENCODINGS),
        ) from None
