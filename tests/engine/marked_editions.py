"""Editions with markup and notes: a small play, and versions drawn at random."""

from dataclasses import replace

from hypothesis import strategies as st

from alignment.edition import Edition, Version
from alignment.marked_text import (
    ASIDE_KINDS,
    INLINE_KINDS,
    NOTE_KINDS,
    STRUCTURAL_KINDS,
    Aside,
    Markup,
    Note,
    in_order,
)
from alignment.reading import marked_text, read, with_notes
from alignment.segmenting import segment_reading
from tests.engine.editions import PHRASES, editions, pair

PLAY = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text xml:lang="en"><body><div>
<head>The Mill</head>
<p>It was <hi rend="italic">very</hi> late when <persName>Anna</persName> came<note n="b)">She came
on <hi rend="bold">foot</hi>. Nobody saw her.</note> home. <q>Sit down. Eat</q>, he said.<note
type="editorial">Smudged in the print.</note> She ate <del>nothing</del> bread.</p>
<sp who="#miller"><speaker>Miller.</speaker><stage>He rises.</stage>
<lg><l n="7">The wheel is still.</l><l>The brook is dry.</l></lg></sp>
<sp who="#anna"><speaker>Anna.</speaker>
<lg><l>The rain will come</l><l>before the night.</l></lg></sp>
</div></body></text></TEI>"""


def version_from(siglum, source):
    reading = with_notes(read(source.encode(), "play.xml"))
    segments = tuple(segment_reading(reading, "sentence").segments)
    fields = marked_text(reading).marked_fields()
    return Version(siglum=siglum, segments=segments, language="en", **fields)


def in_step(a, b):
    count = min(len(a.segments), len(b.segments))
    return Edition(versions=(a, b), pairs=(pair(0, 1, [(n, n) for n in range(count)]),))


def play():
    """B has lost the italics, and has another word in its note."""
    later = PLAY.replace('<hi rend="italic">very</hi>', "very").replace("Nobody", "Everybody")
    return in_step(version_from("A", PLAY), version_from("B", later))


@st.composite
def _marked(draw, version):
    edges = [edge for span in version.segments for edge in span]
    offsets = st.sampled_from(edges) | st.integers(0, len(version.text))
    spans = st.tuples(offsets, offsets).map(sorted)
    names = st.sampled_from(["", "hi", "persName", "l", "sp", "said", "w:i", "a b"])
    values = st.sampled_from(["", "italic", "person", "12"]) | PHRASES
    kinds = st.sampled_from(INLINE_KINDS + STRUCTURAL_KINDS)
    markup = {Markup(*draw(spans), draw(kinds), draw(names), draw(values)) for _ in range(8)}
    for start, end in version.segments:
        for kind in draw(st.sets(st.sampled_from(STRUCTURAL_KINDS))):
            stop = start + len(version.text[start:end].split()[0]) if kind == "speaker" else end
            markup.add(Markup(start, stop, kind, draw(names), draw(values)))
    bounds = sorted(draw(st.sets(offsets, max_size=4)))
    notes = [
        Note(start, end, draw(st.integers(0, bounds[0])), draw(values), draw(_NOTE_KINDS))
        for start, end in zip(bounds[::2], bounds[1::2], strict=False)
    ]
    asides = st.builds(Aside, offsets, PHRASES, st.sampled_from(ASIDE_KINDS))
    return replace(
        version,
        headings=tuple(sorted({*version.headings, *map(tuple, draw(st.lists(spans, max_size=1)))})),
        markup=tuple(sorted(markup, key=in_order)),
        notes=tuple(notes),
        asides=tuple(sorted(draw(st.lists(asides, max_size=2)))),
        records_emphasis=draw(st.booleans()),
    )


_NOTE_KINDS = st.sampled_from(NOTE_KINDS)


@st.composite
def marked_editions(draw):
    """Markup and notes may start and end anywhere, as they can after many corrections."""
    edition = draw(editions(most=2))
    return replace(edition, versions=tuple(draw(_marked(one)) for one in edition.versions))
