"""Editions for the tests of comparing and exchange: written out, or drawn at random."""

from itertools import pairwise

from hypothesis import strategies as st

from alignment.comparing import CHANGES
from alignment.edition import ORIGINS, Edition, Link, Mark, Pair, Version


def version(siglum, segments, **details):
    """From a list of segments, or from one string with "|" between them."""
    segments = segments.split("|") if isinstance(segments, str) else segments
    spans, at = [], 0
    for segment in segments:
        spans.append((at, at + len(segment)))
        at += len(segment) + 1
    return Version(siglum=siglum, text=" ".join(segments), segments=tuple(spans), **details)


def pair(a, b, ends, marks=(), **details):
    links = tuple(Link(a=i, b=j, **details) for i, j in ends)
    return Pair(a=a, b=b, links=links, marks=tuple(marks))


def by_equal_text(*texts):
    """A chain of the versions A, B, C... in which equal segments are linked."""
    versions = tuple(version("ABCDEF"[n], text) for n, text in enumerate(texts))
    pairs = []
    for a, b in pairwise(range(len(texts))):
        old, new = versions[a].segment_texts(), versions[b].segment_texts()
        pairs.append(pair(a, b, [(i, new.index(s)) for i, s in enumerate(old) if s in new]))
    return Edition(versions=versions, pairs=tuple(pairs))


def ends(one):
    return sorted((link.a, link.b) for link in one.links)


_AWKWARD = ["=1+1", "-", "+", "@x", "'=", "'", '"', "„so“", "a,b;c", "<b>&amp;", "]]>", "𝔄😀"]
_AWKWARD += ["_x0041_", "\\", "uͤ", "ſ", "1.", "x|y"]
_WORDS = st.sampled_from(["der", "Baum", "steht", "still", "the", "tree", *_AWKWARD])
PHRASES = st.lists(_WORDS, min_size=1, max_size=4).map(" ".join)
_INNER_SPACES = st.sampled_from([" ", " ", " ", "  ", "\n", "\t", "\xa0", "\u2028", "\r\n"])
_GAPS = st.sampled_from([" ", " ", "\n\n", "\n", "", "  ", "\n \n\n", "\xa0", "\n\n\u2003", "\r\n"])


@st.composite
def versions(draw, siglum):
    text, spans, headings = draw(st.sampled_from(["", "", "\n", "\xa0"])), [], []
    for _ in range(draw(st.integers(1, 6))):
        segment = draw(PHRASES) + draw(_INNER_SPACES) + draw(_WORDS)
        spans.append((len(text), len(text) + len(segment)))
        headings += spans[-1:] * (draw(st.integers(0, 5)) == 5)
        text += segment + draw(_GAPS)
    starts = sorted(draw(st.sets(st.integers(0, len(text)), max_size=2)))
    return Version(
        siglum=siglum,
        text=text,
        segments=tuple(spans),
        title=draw(st.just("") | PHRASES),
        language=draw(st.sampled_from(["", "de", "de", "en-GB"])),
        date=draw(st.sampled_from(["", "um 1800"])),
        headings=tuple(headings),
        pages=tuple((start, f"{n}r") for n, start in enumerate(starts, 1)),
    )


@st.composite
def pairs(draw, drawn, a, b):
    numbers = {
        side: st.integers(0, len(drawn[at].segments) - 1) for side, at in (("a", a), ("b", b))
    }
    joined = draw(st.sets(st.tuples(numbers["a"], numbers["b"]), min_size=1, max_size=6))
    links = tuple(
        Link(
            a=i,
            b=j,
            origin=draw(st.sampled_from(ORIGINS)),
            score=draw(st.sampled_from([None, 0.0, 0.8125, 1.0, -0.25])),
            change=draw(st.sampled_from(["", "", *CHANGES])),
            labels=tuple(draw(st.lists(PHRASES, max_size=2))),
            note=draw(st.just("") | PHRASES),
        )
        for i, j in sorted(joined)
    )
    marks = []
    for side, number in numbers.items():
        n = draw(number)
        linked = any(getattr(link, side) == n for link in links)
        state = "" if linked else draw(st.sampled_from(["no-counterpart", "lacuna"]))
        note = draw(st.just("") | PHRASES)
        marks += [Mark(side=side, segment=n, state=state, note=note)] * bool(state or note)
    return Pair(a=a, b=b, links=links, marks=tuple(marks), signature=draw(PHRASES))


@st.composite
def editions(draw, most=4):
    """Chains and stars with any links at all: crossing, n:m, and between distant segments."""
    names = st.sampled_from(["A", "B", "a", "1818", "H¹", "=D 2", "<E>"])
    sigla = draw(st.lists(names, min_size=2, max_size=most, unique=True))
    drawn = tuple(draw(versions(siglum)) for siglum in sigla)
    chain = draw(st.booleans())
    return Edition(
        versions=drawn,
        pairs=tuple(draw(pairs(drawn, (b - 1) * chain, b)) for b in range(1, len(drawn))),
        title=draw(st.just("") | PHRASES),
        level=draw(st.sampled_from(["sentence", "edu"])),
    )
