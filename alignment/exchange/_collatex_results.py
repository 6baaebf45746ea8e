"""What CollateX returns: a table with a column for each place, in JSON, XML, TEI, CSV or TSV."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, zip_longest
from typing import Any

from alignment._files.xml import Element, below, name_of, parse_xml_file, pointers, text_of
from alignment.edition import Edition, Pair
from alignment.exchange._parallel import SPLIT, in_sentences, parallel_links
from alignment.exchange._source import Source
from alignment.messages import InputError, Message
from alignment.reading import Reading
from alignment.spans import Span

Column = dict[str, list[str]]
"""The tokens that each witness has at one place."""

_LONGEST_SIGLUM = 40
_CLOSES = re.compile(r"[.,;:!?)\]}”’…]")
_OPENS = re.compile(r"(?:^|\s)[(\[{„‚“‘]$")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")
_SENTENCE_END = re.compile(r"[.!?…]\W*$")


def is_xml_collation(root: Element) -> bool:
    inside = {"root": "app", "apparatus": "app", "alignment": "row"}.get(name_of(root))
    return inside is not None and {name_of(inner) for inner in root} <= {inside}


def from_json(results: Sequence[dict[str, Any]], source: Source) -> Edition:
    """Several results, such as one for each passage, follow one another as paragraphs."""
    sigla = list(dict.fromkeys(str(name) for result in results for name in result["witnesses"]))
    parts = [_json_columns(result) for result in results]
    return _edition(sigla, parts, source)


def _json_columns(result: dict[str, Any]) -> list[Column]:
    sigla, table = [str(name) for name in result["witnesses"]], result["table"]
    rows = [[_tokens(cell) for cell in row] for row in table]
    # Java writes a row for each place, and Python a row for each witness.
    by_place = all(len(row) == len(sigla) for row in rows)
    if by_place and len(rows) == len(sigla):
        texts = [["".join(cell) for cell in row] for row in rows]
        signed = any(
            "_sigil" in t for row in table for c in row for t in c or () if type(t) is dict
        )
        by_place = not signed and _agreements(texts) >= _agreements(_turned(texts))
    places = rows if by_place else zip(*rows, strict=True)
    return [dict(zip(sigla, place, strict=True)) for place in places]


def _tokens(cell: Any) -> list[str]:
    tokens = [cell] if isinstance(cell, str) else cell or []
    return [token if isinstance(token, str) else str(token["t"]) for token in tokens]


def read_xml(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    entries = below(root, "rdg", "cell")
    sigla = sorted({siglum for entry in entries for siglum in pointers(entry, "wit", "sigil")})
    indented = (root.text or "").startswith("\n\t")

    def shared(text: str | None) -> Column:
        if name_of(root) != "apparatus":
            return {}
        return {
            siglum: [re.sub("\n\t*", "", text or "") if indented else text or ""]
            for siglum in sigla
        }

    columns = [shared(root.text)]
    for place in root:
        own = {
            name: [text_of(entry)] for entry in place for name in pointers(entry, "wit", "sigil")
        }
        columns += [own, shared(place.tail)]
    # The TEI form has one space after a place for all witnesses, whichever of them had it.
    return [_edition(sigla, [columns], source, spaces_shared=name_of(root) == "apparatus")]


def from_table(table: Sequence[Sequence[str]], source: Source) -> Edition | None:
    """The collation, if the table is one: with the sigla down its first column or along its top."""
    # Rows with a single cell above the table are its title.
    rows = list(dropwhile(lambda row: sum(map(bool, row)) < 2, filter(any, table)))
    ways = [way for way in (_turned(rows), _turned(_turned(rows))) if _is_collation(way)]
    if not ways:
        return None
    head, *places = max(ways, key=lambda way: _agreements(way[1:]) / len(way))
    sigla = [siglum.strip() for siglum in head]
    source.notices.append(
        Message(
            "The table was read as CollateX's collation of %(sigla)s. If it has a link in each "
            "row instead, head its two columns of text with text_a and text_b.",
            sigla=", ".join(sigla),
        )
    )
    columns = [{s: [cell] for s, cell in zip(sigla, place, strict=True)} for place in places]
    return _edition(sigla, [columns], source)


def _turned(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _agreements(places: Sequence[Sequence[str]]) -> int:
    """At how many places two or more witnesses read the same."""
    filled = ([cell.strip() for cell in place if cell.strip()] for place in places)
    return sum(len(set(cells)) < len(cells) for cells in filled)


def _is_collation(rows: list[list[str]]) -> bool:
    """Whether the first row has sigla, and the others have parts of sentences."""
    if (
        len(rows) < 2
        or len(rows[0]) < 2
        or len(set(rows[0])) != len(rows[0])
        or not _agreements(rows[1:])
    ):
        return False
    head, places = rows[0], rows[1:]
    if not all(0 < len(siglum) <= _LONGEST_SIGLUM and siglum == siglum.strip() for siglum in head):
        return False
    cells = [cell for place in places for cell in place if cell.strip()]
    if len(places) == 1:
        return all(len(siglum) <= 4 for siglum in head) and _agreements(places) == 1
    unfinished = [cell for cell in cells if not _SENTENCE_END.search(cell)]
    if len(places) == 2 and head == [str(n) for n in range(1, len(head) + 1)]:
        return False  # These are numbered rows with two texts each.
    if unfinished and 4 * sum(cell[-1].isspace() for cell in unfinished) >= len(unfinished):
        return True
    # Tokens without their spaces are short, and the witnesses share many of them.
    short = sum(len(cell.split()) == 1 for cell in cells) == len(cells)
    ends = len(unfinished) < len(cells) or len(head) > 2
    return short and ends and len(places) > len(head) and 3 * _agreements(places) >= len(places)


def _edition(
    sigla: list[str], parts: list[list[Column]], source: Source, *, spaces_shared: bool = False
) -> Edition:
    if len(sigla) < 2:
        raise InputError("The collation names fewer than two witnesses, so it aligns nothing.")
    tokens = [t for part in parts for column in part for own in column.values() for t in own]
    spaced = any(token != token.strip() for token in tokens)
    if spaces_shared or not spaced:
        source.notices.append(
            Message("The file does not keep every space between words, so some were guessed.")
        )
    joined = [_joined(siglum, parts, spaced, spaces_shared) for siglum in sigla]
    versions = tuple(
        in_sentences(siglum, Reading(text=text, format="collatex"))
        for siglum, (text, _) in zip(sigla, joined, strict=True)
    )
    numbers = range(len(sigla))
    pairs = tuple(
        Pair(
            a=a,
            b=b,
            links=parallel_links(
                versions[a],
                versions[b],
                source.origin,
                zip(joined[a][1], joined[b][1], strict=True),
            ),
        )
        for a, b in sorted({*((0, n) for n in numbers[1:]), *pairwise(numbers)})
    )
    moves = Message(
        "A collation does not link a passage that moved, so that shows as cut and added. "
        "To find such passages, align again."
    )
    source.notices.extend((SPLIT, moves))
    return Edition(versions=versions, pairs=pairs)


def _joined(
    siglum: str, parts: list[list[Column]], spaced: bool, spaces_shared: bool
) -> tuple[str, list[Span]]:
    """A witness's text, and its stretch at each place."""
    pieces: list[str] = []
    spans: list[Span] = []
    length, gap, tail = 0, "", ""
    for part in parts:
        for column in part:
            start = length
            for token in column.get(siglum, ()):
                words = token.strip()
                gap += token[: len(token) - len(token.lstrip())]
                if not words:
                    continue
                if spaces_shared or not spaced:
                    gap = _guessed(tail, gap if spaced or gap else " ", words)
                pieces += [gap if length else "", words]
                length += len(pieces[-2]) + len(words)
                tail, gap = (tail + pieces[-2] + words)[-2:], token[len(token.rstrip()) :]
            spans.append((start, length))
        gap = "\n\n"
    return "".join(pieces), spans


def _guessed(tail: str, gap: str, words: str) -> str:
    closed = _CLOSES.match(words) or _OPENS.search(tail) or _UNSPACED.match(tail[-1:] + words[0])
    return gap if "\n\n" in gap else "" if closed or not gap else " "
