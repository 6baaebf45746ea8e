"""From bytes to characters: a byte order mark, strict UTF-8, then the likeliest code page."""

import codecs
import re

from alignment._files.code_pages import CODE_PAGES, likeliest_code_page
from alignment._files.limits import check_size
from alignment.messages import InputError

ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", *CODE_PAGES)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_PICTURE = re.compile(
    rb"\x89PNG\r?\n|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0\0\0\x0cjP |AT&TFORM", re.S
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SAMPLE = 65_536


def decode(content: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file and its encoding, which is detected unless it is given.

    Lines end in `\\n`, and no character is left that XML or PostgreSQL refuses.
    """
    text, encoding = characters(content, name, encoding)
    return text.replace("\f", "\n").replace("\v", "\n"), encoding


def characters(
    content: bytes, name: str, encoding: str | None, declared: str | None = None
) -> tuple[str, str]:
    """Like `decode`, but page breaks stay. What a file declares counts only if its bytes agree."""
    check_size(len(content), name)
    if _PICTURE.match(content):
        raise InputError(
            "The file is a picture, not a text. Run text recognition (OCR) on it and use the "
            "result.",
            file=name,
        )
    if encoding:
        text, encoding = _as_chosen(content, name, encoding)
    else:
        text, encoding = _as_detected(content, name, declared)
    text = _TERMINAL_COLOUR.sub("", text)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise _binary(name)
    text = storable(re.sub("\r\r?\n|[\r\x85]", "\n", text))
    if not text or text.isspace():
        raise InputError("The file is empty. Choose a file that holds the text.", file=name)
    return text, encoding


def storable(text: str) -> str:
    """Without control characters, except those that are white space."""
    return _UNSTORABLE.sub("", text)


def unicode_encoding(content: bytes) -> str | None:
    """The encoding that a byte order mark shows, or the regular high bytes of UTF-16."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2], sample[1::2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        # 0 to 6 are the high bytes of Latin, Greek, Cyrillic, Hebrew and Arabic.
        if sum(map(high.count, range(7))) > 0.7 * len(high) and low.count(0) < 0.05 * len(low):
            return encoding
    return None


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


def _as_detected(content: bytes, name: str, declared: str | None) -> tuple[str, str]:
    encoding = unicode_encoding(content)
    if encoding and encoding != "utf-8":
        try:
            return content.decode(encoding), encoding
        except UnicodeError:
            raise _binary(name) from None
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode("utf-8"), "utf-8"
    except UnicodeError:
        pass
    if (mended := _mostly_utf8(content)) is not None:
        return mended, "utf-8"
    encoding = _declared_code_page(declared, content) or likeliest_code_page(content)
    return content.decode(encoding, errors="replace"), encoding


def _mostly_utf8(content: bytes) -> str | None:
    """UTF-8 into which a few Windows bytes were pasted, or which ends within a character."""
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(content)
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    strays = len(text) - len(text.encode("utf-8", "ignore").decode("utf-8"))
    if beyond_ascii - strays <= strays:
        return None
    return _STRAY_BYTE.sub(
        lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", "replace"), text
    )


def _declared_code_page(declared: str | None, content: bytes) -> str | None:
    try:
        encoding = _as_chosen(content, "", declared)[1] if declared else None
    except InputError:
        return None
    # Files that claim Latin-1 use Windows' quotation marks, and browsers read them so.
    if encoding == "iso8859-1":
        return "cp1252"
    return None if encoding and encoding.startswith("utf") else encoding


def _binary(name: str) -> InputError:
    return InputError(
        "The file is not a text, or it is damaged. Save it again as plain text, DOCX or TEI.",
        file=name,
    )
