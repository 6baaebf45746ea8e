"""Anchors in TEI that is drawn at random, with segments that may start anywhere."""

import re
from dataclasses import replace
from itertools import pairwise

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from alignment.edition import Original
from alignment.messages import InputError
from alignment.reading import ReadingOptions, read
from alignment.spans import trimmed
from tests.engine.anchoring import (
    edition,
    enclosed,
    exported,
    imported,
    letters,
    version,
    without_anchors,
)
from tests.engine.reading.samples import tei

OTHER = version("B", tei("<p>Die Fähre kam.</p>"))
WORDS = st.sampled_from(
    [
        *("Fähre", "kam", "Ufer.", "„Ja“", "»Nein!«", "-", "Ost-Ufer", "雨だ。", "𝔄", "a\u0308"),
        *(" ", " ", " ", "\n  ", "\r\n", "\xa0", "\xad", "&#xFEFF;", "&amp;", "&#228;", "&uuml;"),
        *("Über-<lb/>\nfahrt", 'Ü<lb break="no"/>ber', "Ge¬<lb/>päck", "Ge-<lb/>-päck", "<lb/>"),
        *("<!-- <p> -->", "<?pi a>b?>", '<pb n="2"/>', "<gap/>", "<space/>", "<anchor/>"),
    ]
)
WRAPPERS = st.sampled_from(
    [
        *('<hi rend="i">{}</hi>', "<persName>{}</persName>", "<q>{}</q>", "<w>{}</w>", "<s>{}</s>"),
        *("<del>{}</del>", "<add>{}</add>", "<fw>{}</fw>", "<stage>{}</stage>", "<bibl>{}</bibl>"),
        *("<note>{}</note>", '<note type="editorial">{}</note>', "<figure>{}</figure>"),
        "<choice>\n<orig>{}</orig>\n<reg>{}</reg></choice>",
        "<subst> <del>{}</del> <add>{}</add> </subst>",
        '<app><lem wit="#a">{}</lem><rdg wit="#b">{}</rdg></app>',
    ]
)
PHRASES = st.recursive(
    st.lists(WORDS, min_size=1, max_size=5).map("".join),
    lambda inner: st.lists(
        inner | st.builds(str.format, WRAPPERS, inner, inner), min_size=1, max_size=4
    ).map("".join),
    max_leaves=10,
)
BLOCKS = st.sampled_from(
    [
        "<p>{} {}</p>",
        "<div><head>{}</head><p>{}</p></div>",
        "<lg><l>{}</l>\n<l>{}</l></lg>",
        "<sp><speaker>{}</speaker><p>{}</p></sp>",
    ]
)
BODIES = st.lists(st.builds(str.format, BLOCKS, PHRASES, PHRASES), min_size=1, max_size=3)
OPTIONS = st.fixed_dictionaries(
    {
        "state": st.sampled_from(["final", "first"]),
        "choice": st.sampled_from(["original", "edited"]),
    }
)


def cut_anywhere(one, random):
    """A person may split a segment at any character, though not at a hyphen that joins lines."""
    edges = {edge for span in one.segments for edge in span}
    places = [found.start() for found in re.finditer(r"(?<![-¬\[])[^-¬\[\]…\s]", one.text)]
    edges |= set(random.sample(places, min(len(places), 4)))
    spans = (trimmed(one.text, span) for span in pairwise(sorted(edges)))
    return replace(one, segments=tuple(span for span in spans if span[0] < span[1]))


@settings(max_examples=50, derandomize=True, deadline=None)
@given(BODIES, OPTIONS, st.randoms(use_true_random=False))
def test_any_file_comes_back_whole_with_its_segments_between_the_anchors(blocks, options, random):
    original = tei("\n".join(blocks)).encode()
    try:
        first = cut_anywhere(version("A", original, **options), random)
    except InputError:
        assume(False)

    def export(content):
        one = replace(first, original=Original((("a.xml", content),), options))
        return exported(edition(one, OTHER))

    files, said = export(original)
    content, chosen = files["A.xml"], ReadingOptions(**options)
    assert without_anchors(content) == original
    assert read(content, "a.xml", chosen) == read(original, "a.xml", chosen)
    assert export(content)[0] == files
    if "[…]" not in first.text:  # A gap in a note is one element, which no anchor can divide.
        assert said == ""
        assert imported(files) == edition(first, OTHER)
        if b"<stage>" not in original:  # A bracket after a full stop would make that a note.
            assert enclosed(content, **options) == list(map(letters, first.segment_texts()))
