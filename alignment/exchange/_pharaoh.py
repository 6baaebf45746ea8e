"""Word links as in `0-0 1-2`, beside the words that the numbers count: a passage in each line."""

from collections.abc import Iterable, Iterator

from alignment._files.storable import storable
from alignment.edition import Edition, Pair
from alignment.exchange._archive import file_stems, packed
from alignment.exchange._view import View
from alignment.spans import Span
from alignment.word_links._passages import Wording, linked_wordings


def pharaoh_line(links: Iterable[tuple[int, int]]) -> str:
    return " ".join(f"{i}-{j}" for i, j in sorted(links)) + "\n"


def write(edition: Edition, view: View) -> bytes:
    """fast_align and awesome-align read both sides from one file, and SimAlign from two."""
    files, stems = dict[str, bytes](), file_stems(edition)
    for pair in edition.pairs:
        wordings, a, b = linked_wordings(edition, pair), stems[pair.a], stems[pair.b]
        sides = [(_spaced(ours), _spaced(theirs)) for ours, theirs in wordings]
        parts = {
            "align": _link_lines(pair, wordings),
            "src-tgt": (f"{ours} ||| {theirs}\n" for ours, theirs in sides),
            "src": (f"{ours}\n" for ours, _ in sides),
            "tgt": (f"{theirs}\n" for _, theirs in sides),
        }
        files |= {f"{a}.{b}.{end}": "".join(lines).encode() for end, lines in parts.items()}
    return packed(files)


def _spaced(wording: Wording) -> str:
    """A control character is a sign to us, but white space to some programs."""
    return " ".join(storable(word).strip() or "\ufffd" for word in wording.words)


def _link_lines(pair: Pair, wordings: list[tuple[Wording, Wording]]) -> Iterator[str]:
    counterparts: dict[Span, list[Span]] = {}
    for link in pair.word_links:
        counterparts.setdefault(link.a, []).append(link.b)
    for a, b in wordings:
        numbers = {span: j for j, span in enumerate(b.spans)}
        ends = (
            (i, other) for i, span in enumerate(a.spans) for other in counterparts.get(span, ())
        )
        yield pharaoh_line((i, numbers[other]) for i, other in ends if other in numbers)
