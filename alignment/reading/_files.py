"""From one file or many to their reading."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path

from alignment._files.decoding import ENCODINGS
from alignment._files.limits import (
    MAX_FILE_BYTES,
    MAX_PAGES,
    MAX_UNPACKED_BYTES,
    check_size,
    too_long,
    too_many_pages,
)
from alignment._files.xml import check_markup, has, name_of
from alignment._importing.tei_links import is_links_file
from alignment.messages import InputError, Message
from alignment.reading._alto import alto_pages
from alignment.reading._apparatus import unknown_witness
from alignment.reading._detection import detect
from alignment.reading._disrpt import read_disrpt
from alignment.reading._docx import read_docx
from alignment.reading._epub import read_epub
from alignment.reading._gutenberg import work_only
from alignment.reading._html import read_html
from alignment.reading._latex import latex_doubts
from alignment.reading._markdown import read_markdown
from alignment.reading._ocr import ocr_reading
from alignment.reading._odt import read_odt
from alignment.reading._options import check_options
from alignment.reading._own_export import is_own_export, read_own_export
from alignment.reading._page_xml import page_xml_pages
from alignment.reading._parts import chosen_part
from alignment.reading._pdf import read_pdf
from alignment.reading._printed import Page
from alignment.reading._result import Offer, Reading, ReadingOptions
from alignment.reading._rs3 import read_rs3
from alignment.reading._rtf import read_rtf
from alignment.reading._source import Source
from alignment.reading._tei import read_leaves, read_tei
from alignment.reading._tei_flow import TeiFlow
from alignment.reading._text import read_text

_DEFAULTS = ReadingOptions()
_PAGES = {"page": page_xml_pages, "alto": alto_pages}
_TYPED_TEXT = ("text", "markdown", "html")
_MOJIBAKE = re.compile("Ã[¤¶¼Ÿ©¨„–œ]|â€[žœ“”™]")


class NoPages(InputError):
    """Several files do not make one version. Each may be a version of its own."""


def read(content: bytes, name: str, options: ReadingOptions = _DEFAULTS) -> Reading:
    """Read one version. The content decides the format; `name` is for messages.

    Raises `InputError` for a file that cannot be read.
    """
    with _naming(name):
        check_options(options)
        check_size(len(content), name)
        return _finished(_whole(Source(content, name, options)), options)


def read_file(path: str | Path, options: ReadingOptions = _DEFAULTS) -> Reading:
    """Like `read`. A folder is read as the pages of one version, like `read_files`."""
    if Path(path).is_dir():
        with _naming(str(path)):
            check_options(options)
            return _finished(_bundle(_pages_in(path), _content, options), options)
    return read(_content(str(path)), str(path), options)


def files_at(path: str | Path) -> tuple[tuple[str, bytes], ...]:
    """The names and contents of the files that `read_file` reads."""
    names = _pages_in(path) if Path(path).is_dir() else [str(path)]
    return tuple((name, _content(name)) for name in names)


def read_files(files: Sequence[tuple[str, bytes]], options: ReadingOptions = _DEFAULTS) -> Reading:
    """One version from the (name, content) of its pages, with "page2" before "page10".

    The pages are PAGE XML, ALTO or TEI. A single file may have any format.
    """
    if len(files) == 1:
        return read(files[0][1], files[0][0], options)
    with _naming(files[0][0] if files else ""):
        check_options(options)
        contents = dict(files)
        if len(contents) < len(files):
            raise InputError("Two of the files have the same name. Number the pages differently.")
        return _finished(_bundle(list(contents), contents.__getitem__, options), options)


def tei_leaves(files: Sequence[tuple[str, bytes]], options: ReadingOptions) -> list[Source]:
    """Those of the files, or of their members, that `read_files` reads by TEI's rules, in order."""
    if len(files) != 1:
        return _bundled_leaves([name for name, _ in files], dict(files).__getitem__, options)
    source = Source(files[0][1], files[0][0], options)
    if (format := _format_of(source)) == "zip":
        if (inner := _only_member(source)) is None:
            return _bundled_leaves(*_members(source), options)
        source, format = inner, _format_of(inner)
    return [source] if format in ("tei", "xml") and not is_own_export(source.root) else []


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.file = error.file or name
        raise


def _pages_in(folder: str | Path) -> list[str]:
    pages = [file for file in Path(folder).rglob("*") if file.suffix.lower() == ".xml"]
    return [str(file) for file in pages if not file.name.startswith(".")]


def _content(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            "The file cannot be opened (%(cause)s). Check its name and its permissions.",
            file=path,
            cause=error.strerror or type(error).__name__,
        ) from None


def _format_of(source: Source) -> str:
    chosen = source.options.format
    if not chosen or source.content.startswith((b"PK\x03\x04", b"%PDF-")):
        return detect(source)
    return chosen


def _whole(source: Source) -> Reading:
    chosen = _format_of(source)
    if chosen == "zip":
        return _read_zip(source)
    if chosen == "tei":
        _refuse_links(source)
        if is_own_export(source.root):
            return read_own_export(source)
    if chosen in _PAGES:
        return ocr_reading(_PAGES[chosen](source.root), chosen, source.encoding)
    return work_only(_READERS[chosen](source))


def _read_zip(source: Source) -> Reading:
    if (inner := _only_member(source)) is None:
        return _bundle(*_members(source), source.options)
    with _naming(inner.name):
        return _whole(inner)


def _only_member(source: Source) -> Source | None:
    if len(names := source.archive.names) != 1:
        return None
    inner = Source(source.archive.read(names[0]), f"{source.name}/{names[0]}", source.options)
    with _naming(inner.name):
        return None if detect(inner) == "zip" else inner


def _members(source: Source) -> tuple[list[str], Callable[[str], bytes]]:
    prefix = f"{source.name}/"
    pages = [prefix + name for name in source.archive.names if name.lower().endswith(".xml")]
    return pages, lambda name: source.archive.read(name.removeprefix(prefix))


def _read_other_xml(source: Source) -> Reading:
    if not has(source.root, "p", "para", "s", "l"):
        raise InputError(
            "XML with the root element “%(root)s” is no format for a text. Use TEI, PAGE XML, "
            "ALTO or rs3.",
            root=name_of(source.root),
        )
    reading = read_tei(source)
    notice = Message("The XML is not TEI, but was read by TEI's rules. Check what became text.")
    return replace(reading, notices=(*reading.notices, notice))


_READERS: dict[str, Callable[[Source], Reading]] = {
    "text": read_text,
    "markdown": read_markdown,
    "html": read_html,
    "tei": read_tei,
    "xml": _read_other_xml,
    "docx": read_docx,
    "odt": read_odt,
    "rtf": read_rtf,
    "pdf": read_pdf,
    "epub": read_epub,
    "rs3": read_rs3,
    "disrpt": read_disrpt,
}


def _natural(name: str) -> list[tuple[int, str]]:
    parts = re.findall(r"([0-9]{1,18})|([^0-9])", name.casefold())
    return [(int(number), "") if number else (-1, sign) for number, sign in parts]


def _bundle(names: list[str], load: Callable[[str], bytes], options: ReadingOptions) -> Reading:
    """Exports hold METS files too, and often each page both as PAGE XML and as ALTO."""
    if len(names) > 2 * MAX_PAGES:
        raise too_many_pages()
    pages: dict[str, list[Page]] = {}
    leaves: list[Source] = []
    others: list[str] = []
    for source, format in _sources(names, load, options):
        with _naming(source.name):
            if format in _PAGES:
                pages.setdefault(format, []).extend(_PAGES[format](source.root))
            elif format == "tei":
                leaves.append(source)
            else:
                others.append(source.name)
    if pages:
        format = (
            options.format
            if options.format in pages
            else max(_PAGES, key=lambda f: len(pages.get(f, ())))
        )
        reading = ocr_reading(pages[format], format, None)
        offers = (Offer("format", tuple(pages), format),) if len(pages) > 1 else ()
        return _passing_over(
            replace(reading, offers=offers), others + [leaf.name for leaf in leaves]
        )
    if not leaves:
        raise NoPages(
            "No pages in PAGE XML, ALTO or TEI were found. Only those make one version together; "
            "add other files one at a time."
        )
    return _passing_over(_read_leaves(leaves, options), others)


def _bundled_leaves(
    names: list[str], load: Callable[[str], bytes], options: ReadingOptions
) -> list[Source]:
    leaves = []
    for source, format in _sources(names, load, options):
        if format in _PAGES:
            return []
        leaves += [source] * (format == "tei")
    return leaves


def _sources(
    names: Iterable[str], load: Callable[[str], bytes], options: ReadingOptions
) -> Iterator[tuple[Source, str]]:
    """In order, each with its format if it may be a page."""
    total = 0
    for name in sorted(names, key=_natural):
        content = load(name)
        if (total := total + len(content)) > MAX_UNPACKED_BYTES:
            raise too_long()
        source = Source(content, name, options)
        with _naming(name):
            format = detect(source) if _may_be_page(source) else ""
        yield source, format


def _may_be_page(source: Source) -> bool:
    """An XML file that is empty or damaged is refused, since a page would be missing."""
    return source.name.lower().endswith(".xml") or b"<" in source.content[:10]


def _read_leaves(leaves: list[Source], options: ReadingOptions) -> Reading:
    if sum(len(leaf.content) for leaf in leaves) > MAX_FILE_BYTES:
        raise too_long()
    check_markup(b"".join(leaf.content for leaf in leaves))
    for leaf in leaves:
        with _naming(leaf.name):
            _refuse_links(leaf)
    return read_leaves(leaves, options, TeiFlow())


def _refuse_links(source: Source) -> None:
    if is_links_file(source.root):
        raise InputError(
            "This file holds the links of an export, and no text. Take each of the other files as "
            "a version, or import all of them together as an alignment."
        )


def _passing_over(reading: Reading, names: list[str]) -> Reading:
    if not names:
        return reading
    message = Message(
        "Files that are not pages: %(count)s, such as “%(example)s”.",
        count=len(names),
        example=names[0],
    )
    return replace(reading, left_out=(*reading.left_out, message))


def _finished(reading: Reading, options: ReadingOptions) -> Reading:
    if options.witness and not reading.witnesses:
        raise unknown_witness(options.witness, ())
    if not reading.text:
        raise InputError(
            "No running text was found in the file, only markup, pictures or notes. Choose a file "
            "that holds the text."
        )
    offers = []
    if reading.format in _TYPED_TEXT:
        offers.append(Offer("format", _TYPED_TEXT, reading.format))
    if reading.encoding:
        encodings = tuple(dict.fromkeys((*ENCODINGS, reading.encoding)))
        offers.append(Offer("encoding", encodings, reading.encoding))
    notices = tuple(chain(reading.notices, _doubts(reading.text), latex_doubts(reading.text)))
    return chosen_part(
        replace(reading, offers=(*offers, *reading.offers), notices=notices), options
    )


def _doubts(text: str) -> Iterator[Message]:
    if count := text.count("\ufffd"):
        yield Message("Characters that could not be read: %(count)s. They show as �.", count=count)
    if garbled := _MOJIBAKE.search(text):
        yield Message(
            "The text has signs such as “%(example)s”, which a wrong encoding leaves behind. "
            "Check its umlauts and accents.",
            example=garbled[0],
        )
