"""What a witness has lost is neither a cut nor an addition."""

import pytest
from lxml import etree

from alignment.comparing import Synopsis, as_chain, change_by_chapter, pair_between
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange import read, write
from alignment.plots import crossing_figure
from alignment.reading import ReadingOptions
from alignment.reading import read as read_version

MARE, RAIN, MORNING = "The mare slept in the barn.", "It rained all night.", "Morning came at last."
GATE = "The gate stood open."


def tei(body, sigla="AB"):
    witnesses = "".join(f'<witness xml:id="{siglum}"/>' for siglum in sigla)
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><listWit>{witnesses}</listWit>'
        f"</teiHeader><text><body><p>{body}</p></body></text></TEI>"
    ).encode()


def marker(name, siglum="B"):
    return f'<app><lem/><rdg wit="#{siglum}"><{name}/></rdg></app>'


def entry(lemma, reading):
    return f'<app><lem wit="#A">{lemma}</lem>{reading}</app>'


CUT = entry(GATE, '<rdg wit="#B"/>')
DAMAGED = tei(f"{MARE} {marker('lacunaStart')}{RAIN} {marker('lacunaEnd')}{MORNING} {CUT}")


def edition_of(content):
    return read([("edition.xml", content)]).editions[0]


def states(edition, column=1):
    return [row.cells[column].state for row in Synopsis(edition).rows]


@pytest.mark.parametrize(
    "lost",
    [
        f"{marker('lacunaStart')}{RAIN} {marker('lacunaEnd')}",
        f"{marker('witEnd')}{RAIN} {marker('witStart')}",
        f'<app><rdg wit="#A"><lacunaStart wit="#B"/>{RAIN}<lacunaEnd wit="#B"/></rdg></app>',
        f'<app><lem/><rdg wit="#B"/><wit><witEnd/></wit></app>{RAIN} {marker("witStart")}',
        entry(RAIN, '<rdg wit="#B"><gap reason="lost"><desc>torn</desc></gap></rdg>'),
        entry(RAIN, '<rdgGrp wit="#B"><rdg><lacunaStart/><lacunaEnd/></rdg></rdgGrp>'),
        entry(RAIN, '<rdg wit="#B" type="lacuna"/>'),
        entry(RAIN, '<rdg wit="#B" type="lac">lac.</rdg>'),
        entry(RAIN, '<rdg wit="#B" cause="damage"><note>a hole</note></rdg>'),
        entry(RAIN, '<rdg wit="#B"><space quantity="1" unit="lines"/></rdg>'),
        entry(RAIN, '<rdg wit="#B"><damage agent="fire"/></rdg>'),
        entry(RAIN, '<witDetail wit="#B" type="lac"/>'),
        f'<app xml:id="e"><lem>{RAIN}</lem></app><witDetail wit="#B" target="#e">lac.</witDetail>',
        f'<seg xml:id="s">{RAIN}</seg><app from="#s"><rdg wit="#B" type="lacuna"/></app>',
    ],
)
def test_every_way_to_mark_a_loss_gives_a_lacuna_and_an_omission_stays_a_cut(lost):
    edition = edition_of(tei(f"{MARE} {lost} {MORNING} {CUT}"))
    assert states(edition) == ["identical", "lacuna", "identical", "cut"]


def test_a_fragment_has_lost_its_start_and_its_end():
    lost = "The mare woke. It was late, and rained. All slept. Night fell."
    body = f"{lost} {marker('witStart')}{RAIN} {marker('witEnd')}{lost}"
    assert states(edition_of(tei(body))) == ["lacuna"] * 4 + ["identical"] + ["lacuna"] * 4


def test_what_faces_a_lacuna_in_the_first_witness_is_no_addition():
    body = f"{MARE} {marker('lacunaStart', 'A')}{RAIN} {marker('lacunaEnd', 'A')}{MORNING}"
    edition = as_chain(edition_of(tei(body, "ABC")))
    assert [states(edition, n)[1] for n in range(3)] == ["lacuna", "", "identical"]


@pytest.mark.parametrize("format", ["tei", "tei-parallel", "jsonl", "collatex-input"])
def test_a_cut_right_beside_a_lacuna_stays_a_cut_through_export_and_import(format):
    body = f"{MARE} {CUT} {marker('lacunaStart')}{RAIN} {marker('lacunaEnd')}{MORNING}"
    edition = edition_of(tei(body))
    again = edition_of(write(edition, format).content)
    assert states(again) == states(edition) == ["identical", "cut", "lacuna", "identical"]
    assert again.versions[1].lacunae == edition.versions[1].lacunae


@pytest.mark.parametrize("format", ["csv", "xlsx", "tmx", "collatex"])
def test_formats_without_the_places_still_carry_the_marks(format):
    edition = edition_of(DAMAGED)
    assert states(edition_of(write(edition, format).content)) == states(edition)


def test_the_lost_words_of_a_sentence_are_not_marked_as_dropped():
    body = f"The mare slept {marker('lacunaStart')}in the barn. {RAIN} Morning "
    edition = edition_of(tei(f"{body}{marker('lacunaEnd')}came at last."))
    synopsis = Synopsis(edition)
    assert states(edition) == ["lacuna"] * 3
    marked = (
        s for row in synopsis.rows for cell in synopsis.wording(row) for one in cell for s in one
    )
    assert not any(stretch.dropped or stretch.added for stretch in marked)
    assert change_by_chapter(synopsis)[0].share == 0
    root = etree.fromstring(write(edition, "tei-parallel").content)
    assert all(reading.findall(".//{*}gap") for reading in root.iter("{*}rdg"))


def test_a_gap_in_a_sentence_leaves_the_next_sentence_a_cut():
    gap = entry("slept in", '<rdg wit="#B"><gap/></rdg>')
    assert states(edition_of(tei(f"The mare {gap} the barn. {CUT} {RAIN}")))[:2] == [
        "lacuna",
        "cut",
    ]


def test_a_chosen_part_keeps_its_lacunae_and_a_deleted_gap_is_none():
    reading = read_version(DAMAGED, "b.xml", ReadingOptions(witness="B", start=4))
    assert [lacuna.offset for lacuna in reading.lacunae] == [len(MARE) - 4]
    assert not read_version(tei(f'{MARE} <gap reason="deleted"/>'), "b.xml").lacunae


@pytest.mark.parametrize("inferred", [True, False])
def test_a_lacuna_through_a_third_version_is_confirmed_only_if_a_person_marked_it(inferred):
    marks = (Mark(side="a", segment=0, state="lacuna", inferred=inferred),)
    version = Version(siglum="A", text=RAIN, segments=((0, len(RAIN)),))
    pairs = Pair(a=0, b=1, links=(Link(a=0, b=0),)), Pair(a=1, b=2, links=(), marks=marks)
    (mark,) = pair_between(Edition(versions=(version,) * 3, pairs=pairs), 0, 2).marks
    assert (mark.state, mark.inferred) == ("lacuna", inferred)


def test_the_plot_tells_a_lacuna_from_a_segment_without_a_link():
    traces = crossing_figure(edition_of(DAMAGED), by_number=True)["data"]
    assert [(trace["name"], trace["x"]) for trace in traces[:2]] == [
        ("no link", [4]),
        ("lacuna", [2]),
    ]
