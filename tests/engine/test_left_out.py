"""Each format's list of what it leaves out is true.

A probe is two editions that differ in one thing. Where the list names that thing, their files are
the same, and where it does not, they differ.
"""

import io
import re
import zipfile
from dataclasses import dataclass, replace
from functools import cache

import pytest

from alignment.comparing import Ignore
from alignment.edition import (
    Edition,
    Link,
    Mark,
    Original,
    Pair,
    Remark,
    VariantDecision,
    WordDecision,
    WordLink,
)
from alignment.exchange import FORMATS, View, left_out_of, write
from alignment.exchange import _losses as lost
from alignment.exchange._tei_sources import caveats
from alignment.marked_text import Aside
from tests.engine.editions import by_equal_text
from tests.engine.marked_editions import version_from

SOURCE = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text xml:lang="en"><body><div>
<head>The Mill</head>
<p><pb n="1"/>It was <hi rend="italic">late</hi>, so late, <pb n="2"/>when <persName>Anna</persName>
came<note n="b)">She came on foot.</note> home. <q>Sit down</q>, he said.<note type="editorial"
>Smudged.</note> She ate <del>little</del> bread.</p>
<sp><speaker>Miller.</speaker><stage>He rises.</stage>
<lg><l n="7">The wheel is still.</l><l n="8">The brook is dry.</l></lg></sp>
<p>Night fell. All slept.</p>
</div></body></text></TEI>"""
LAST = 8
"""The running text's last segment, which has no link."""


def _version(siglum, source=SOURCE):
    return replace(version_from(siglum, source), original=Original((("a.xml", source.encode()),)))


def _edition(a, b):
    links = (Link(a=n, b=n, score=0.5) for n in range(len(a.segments)) if n != LAST)
    return Edition(versions=(a, b), pairs=(Pair(a=0, b=1, links=tuple(links)),))


BASE = _edition(_version("A"), _version("B"))


def written(old, new):
    assert SOURCE.count(old) == 1
    return _edition(*(_version(siglum, SOURCE.replace(old, new)) for siglum in "AB"))


def having(sigla="AB", **fields):
    return _edition(*(replace(v, **fields) if v.siglum in sigla else v for v in BASE.versions))


def spaced(old, new, sigla="AB"):
    assert len(old) == len(new) and old in BASE.versions[0].text
    return having(sigla, text=BASE.versions[0].text.replace(old, new))


def without(*kinds):
    return having(markup=tuple(one for one in BASE.versions[0].markup if one.kind not in kinds))


def commented(words):
    return having(asides=(Aside(3, words, "comment"),))


def paired(**fields):
    return replace(BASE, pairs=(replace(BASE.pairs[0], **fields),))


def linked(**fields):
    first, *others = BASE.pairs[0].links
    return paired(links=(replace(first, **fields), *others))


def joining(*ends):
    return paired(links=tuple(Link(a=i, b=j) for i, j in ends))


def marking(**fields):
    return paired(marks=(Mark(side="a", segment=LAST, **fields),))


def with_third(*ends, source=SOURCE):
    pairs = [Pair(a=1, b=2, links=tuple(Link(a=i, b=j) for i, j in ends))] if ends else []
    return Edition(versions=(*BASE.versions, _version("C", source)), pairs=(*BASE.pairs, *pairs))


def deciding(edition, **said):
    span = re.search("bread", BASE.versions[0].text).span()
    decision = VariantDecision(spans=((0, span), (1, span)), kind="substitution", **said)
    return replace(edition, variant_decisions=(decision,))


def word_linked(origin):
    mill = re.search("Mill", BASE.versions[0].text).span()
    decided = [WordDecision(kind="link", a=(mill,), b=(mill,))] * (origin != "proposal")
    link = WordLink(a=mill, b=mill, origin=origin)
    return paired(word_links=(link,), word_decisions=tuple(decided))


@dataclass(frozen=True)
class Probe:
    """`losses` are those that name the difference. `seen_by_others` drops Crossline's additions."""

    losses: tuple
    one: Edition
    other: Edition = BASE
    view: View = View()  # noqa: RUF009
    seen_by_others: bool = False


_NOTE = '<note n="b)">She came on foot.</note>'
_NO_TEXT = (lost.TEXTS, lost.PICTURE)
_MARKUP = (lost.MARKUP, *_NO_TEXT)
_LINKS = (lost.LINKS_UNSEEN,)
_ORIGINS = (lost.ORIGINS, lost.COUNTED, lost.CONFIRMED, *_LINKS)
_NOTES = (lost.NOTES, lost.PICTURE, *_LINKS)
_BY_OTHERS = (lost.COLLATED_ANEW, lost.TEXTS, lost.PICTURE)
_CORRECTED = caveats(not_tei=(), corrected="AB") + caveats(not_tei=(), corrected="B")
_LATE = '<hi rend="italic">late</hi>, so late'
_BEANS = spaced("bread", "beans", "B")
PROBES = {
    "words": Probe(_NO_TEXT, written("bread", "beans")),
    "the words of a note": Probe(_NO_TEXT, written("on foot", "by boat")),
    "a note's label": Probe((lost.AUTHORS_NOTES, *_NO_TEXT), written('"b)"', '"c)"')),
    "a note's kind": Probe(
        (lost.NOTE_KINDS, lost.AUTHORS_NOTES, *_NO_TEXT),
        having(notes=tuple(note._replace(kind="caption") for note in BASE.versions[0].notes)),
    ),
    "a note's segment": Probe(
        (lost.AUTHORS_NOTES, *_NO_TEXT), written(f"{_NOTE} home. <q>Sit", f" home. <q>Sit{_NOTE}")
    ),
    "a note's place": Probe(
        (lost.AUTHORS_NOTES, lost.LISTED, lost.PARTLY_LISTED, *_NO_TEXT),
        written(f"{_NOTE} home.", f" home.{_NOTE}"),
    ),
    "emphasis in a note": Probe(_MARKUP, written("on foot", 'on <hi rend="bold">foot</hi>')),
    "a comment in the source": Probe(
        (lost.COMMENTS, lost.ASIDES, *_NO_TEXT), commented("Ask"), commented("Look")
    ),
    "an editor's note": Probe((lost.ASIDES, *_NO_TEXT), written("Smudged", "Blotted")),
    "emphasis": Probe(_MARKUP, written(_LATE, "late, so late")),
    "its kind": Probe(_MARKUP, written("italic", "bold")),
    "its place": Probe(
        (lost.LISTED, *_MARKUP), written(_LATE, 'late, so <hi rend="italic">late</hi>')
    ),
    "names": Probe((lost.NAMES, *_MARKUP), written("<persName>Anna</persName>", "Anna")),
    "their kinds": Probe(
        (lost.NAME_KINDS, lost.NAMES, *_MARKUP),
        written("<persName>Anna</persName>", "<placeName>Anna</placeName>"),
    ),
    "quotations": Probe((lost.NAMES, *_MARKUP), written("<q>Sit down</q>", "Sit down")),
    "struck-out words": Probe((lost.STRUCK, *_NO_TEXT), written("little", "no")),
    "lines of verse": Probe(_MARKUP, without("line")),
    "their numbers": Probe(_MARKUP, written('"7"', '"6"')),
    "stanzas": Probe((lost.STANZAS, *_MARKUP), without("stanza")),
    "speakers": Probe(_MARKUP, without("speaker", "speech")),
    "a speaker without a name": Probe(
        (lost.UNNAMED, *_MARKUP),
        *(written("<sp><speaker>Miller.</speaker>", f'<sp who="#{who}">') for who in ("ann", "bo")),
    ),
    "stage directions": Probe(_MARKUP, without("stage")),
    "the source's terms": Probe(
        (lost.TERMS, *_MARKUP), written("<q>Sit down</q>", "<said>Sit down</said>")
    ),
    "white space": Probe((lost.SPACING, *_NO_TEXT), spaced("home. Sit", "home.\tSit")),
    "line breaks": Probe((lost.LINES, *_NO_TEXT), spaced("It was", "It\nwas")),
    "paragraphs": Probe((lost.PARAGRAPHS, lost.PICTURE), spaced("\n\nNight", "\n Night")),
    "the other version's": Probe(
        (lost.OTHER_PARAGRAPHS, lost.PARAGRAPHS, lost.BASE_ONLY, lost.PICTURE),
        spaced("\n\nNight", "\n Night", "B"),
    ),
    "control characters": Probe(
        (lost.CONTROLS, *_NO_TEXT), spaced("Night", "N\x01ght"), spaced("Night", "N\x02ght")
    ),
    "headings": Probe((lost.HEADINGS, lost.BASE_ONLY, *_NO_TEXT), having("B", headings=())),
    "pages": Probe((lost.PAGES, *_NO_TEXT), written('<pb n="1"/>', '<pb n="i"/>')),
    "where they start": Probe(
        (lost.PAGE_STARTS, lost.PAGES, *_NO_TEXT), written('<pb n="2"/>when ', 'when <pb n="2"/>')
    ),
    "where text breaks off": Probe(
        (lost.BREAKS, *_NO_TEXT), having(lacunae=((12, ""),)), having(lacunae=((16, ""),))
    ),
    "the work's title": Probe((lost.DETAILS, *_NO_TEXT), replace(BASE, title="Mill")),
    "a version's title": Probe((lost.DETAILS, lost.TEXTS), having(title="Draft")),
    "its date": Probe((lost.DETAILS, *_NO_TEXT), having(date="1790")),
    "its language": Probe((lost.LANGUAGES, *_NO_TEXT), having(language="en-GB")),
    "links": Probe(_LINKS, joining((0, 0)), joining((0, 1))),
    "links in a group": Probe(
        (lost.GROUPS, *_LINKS), joining((0, 0), (0, 1), (1, 1)), joining((0, 0), (1, 0), (1, 1))
    ),
    "further pairs": Probe((lost.PAIRS, *_LINKS), with_third((0, 0)), with_third((1, 1))),
    "a version without a pair": Probe(
        (lost.UNPAIRED, *_NO_TEXT),
        with_third(),
        with_third(source=SOURCE.replace("bread", "beans")),
    ),
    "who confirmed": Probe((lost.CONFIRMED, *_LINKS), linked(origin="single")),
    "how": Probe(_ORIGINS, linked(origin="single"), linked(origin="screen")),
    "accepted unseen": Probe(_ORIGINS, linked(origin="threshold")),
    "scores": Probe((lost.SCORES, lost.PICTURE, *_LINKS), linked(score=0.75)),
    "their last digits": Probe(
        (lost.ROUNDED, lost.SCORES, lost.PICTURE, *_LINKS), linked(score=0.50001)
    ),
    "the signature": Probe((lost.SIGNATURE,), paired(signature="wording")),
    "labels": Probe((lost.LABELS, *_NOTES), linked(labels=("style",))),
    "a link's note": Probe(_NOTES, linked(note="Check")),
    "a segment's note": Probe(_NOTES, marking(note="Check")),
    "a remark": Probe(_NOTES, having(remarks=(Remark(segment=1, about="A 2", note="Check"),))),
    "a chosen kind of change": Probe((lost.LABELS, *_NOTES), linked(change="reworded")),
    "no counterpart": Probe((lost.MARKS, lost.UNREVIEWED), marking(state="no-counterpart")),
    "lacunae": Probe(
        (lost.LACUNAE, lost.MARKS), marking(state="lacuna"), marking(state="no-counterpart")
    ),
    "what is ignored": Probe(
        (lost.IGNORED, *_NO_TEXT),
        spaced("bread", "Bread", "B"),
        spaced("bread", "BREAD", "B"),
        View(ignore=Ignore(case=True)),
    ),
    "a dismissed variant": Probe(
        (lost.DECISIONS, lost.PICTURE), deciding(_BEANS, dismissed=True), _BEANS
    ),
    "a note whose variant is gone": Probe(
        (lost.DECISIONS, lost.APPLIED, lost.PICTURE), deciding(BASE, note="Check")
    ),
    "spellings of other words": Probe(
        (lost.EQUIVALENCES, lost.APPLIED, lost.PICTURE),
        replace(BASE, equivalences=(("grey", "gray"),)),
    ),
    "word links": Probe((lost.WORD_LINKS,), word_linked("proposal")),
    "who linked words": Probe(
        (lost.WORD_LINKS, lost.WORD_DECISIONS), word_linked("single"), word_linked("proposal")
    ),
    "markup, for other programs": Probe(
        (lost.UNSEEN_MARKUP, lost.MARKUP, *_BY_OTHERS), without("emphasis"), seen_by_others=True
    ),
    "single links, for other programs": Probe(
        (lost.ORDER, lost.GROUPS, lost.COLLATED_ANEW, *_LINKS),
        joining((0, 0), (0, 1), (1, 1)),
        joining((0, 0), (1, 0), (1, 1)),
        seen_by_others=True,
    ),
    "moves, for other programs": Probe(
        (lost.CROSSING, lost.COLLATED_ANEW),
        joining((0, 8), (1, 1), (2, 2), (3, 3)),
        joining((1, 1), (2, 2), (3, 3)),
        seen_by_others=True,
    ),
}
_IN_LINKED_WORDS = (
    *("words", "links", "further pairs", "what is ignored"),
    *("word links", "who linked words", "moves, for other programs"),
)
PROBES |= {
    what: replace(probe, losses=(*probe.losses, lost.WORDS_ONLY))
    for what, probe in PROBES.items()
    if what not in _IN_LINKED_WORDS
}
_BETWEEN_PLAIN_RUNS = b'</w:t></w:r><w:r><w:t xml:space="preserve">'
_ADDITIONS = re.compile(rb'"crossline": .*|<prop type="x-crossline">.*| crossingLinks="[^"]*"')


@cache
def _exported(edition, name, ignore):
    """The list, and the file's parts without the dates in them."""
    export = write(edition, name, View(ignore=ignore))
    if not zipfile.is_zipfile(io.BytesIO(export.content)):
        return export.left_out, [export.content]
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        parts = [archive.read(part) for part in archive.namelist() if "docProps" not in part]
    return export.left_out, [part.replace(_BETWEEN_PLAIN_RUNS, b"") for part in parts]


def _is_in_no_file(probe):
    """Markup that was changed by hand. In a work it comes only with a file, which is given back."""
    return any(
        one.original == other.original and one.marked_fields() != other.marked_fields()
        for one, other in zip(probe.one.versions, probe.other.versions, strict=True)
    )


def _untrue(probe, name):
    (said, one), (more, other) = (
        _exported(edition, name, probe.view.ignore) for edition in (probe.one, probe.other)
    )
    if probe.seen_by_others:
        one, other = ([_ADDITIONS.sub(b"", part) for part in parts] for parts in (one, other))
    is_listed = bool({*said, *more} & {*probe.losses, *_CORRECTED})
    if FORMATS[name].needs_sources and not is_listed and _is_in_no_file(probe):
        return ""
    return "" if is_listed == (one == other) else "is there" if is_listed else "is missing"


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_has_all_that_its_list_does_not_name_and_nothing_that_it_names(name):
    found = {what: _untrue(probe, name) for what, probe in PROBES.items()}
    assert {what: fault for what, fault in found.items() if fault} == {}


def test_every_loss_has_a_probe():
    probed = {loss for probe in PROBES.values() for loss in probe.losses}
    listed = {loss for format in FORMATS.values() for loss in format.left_out}
    assert listed - probed == {lost.LIST}  # It describes the file's form, and names no loss.


def test_two_plain_texts_are_told_nothing_about_markup_or_notes():
    said = {loss for own in left_out_of(by_equal_text("a|b", "a|b")).values() for loss in own}
    assert said == {
        *(lost.SPACING, lost.CONFIRMED, lost.TEXTS, lost.PICTURE),
        *(lost.ORDER, lost.LIST, lost.COLLATED_ANEW),
        *(lost.BASE_ONLY, lost.LINKS_UNSEEN, lost.WORDS_ONLY),
    }
