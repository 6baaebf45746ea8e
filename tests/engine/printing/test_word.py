"""The apparatus and the synopsis as Word files."""

import io

import docx
import pytest

from alignment.collating import Collation, decide, entry
from alignment.edition import Edition
from alignment.exchange import View, write
from tests.engine.collating.test_random_editions import drawn
from tests.engine.collating.test_variants import MARE, MORNING, RAIN, edition
from tests.engine.editions import by_equal_text, pair, version
from tests.engine.marked_editions import play
from tests.engine.printing.printed import W, parts, style_of, words_of


def apparatus(edition, base=0):
    return parts(write(edition, "docx-apparatus", View(base=base)).content)


def paragraphs(file):
    """Those after the first page."""
    found = list(file["document"].iter(f"{W}p"))
    return found[[style_of(one) for one in found].index("Principles") + 1 :]


def footnotes(file):
    """In the order in which the text calls them."""
    notes = {one.get(f"{W}id"): one for one in file["footnotes"] if not one.get(f"{W}type")}
    calls = file["document"].iter(f"{W}footnoteReference")
    found = [words_of(notes.pop(one.get(f"{W}id"))).strip() for one in calls]
    assert not notes
    return found


def own_words(paragraph):
    return "".join(words_of(run) for run in paragraph.iter(f"{W}r") if not style_of(run))


@pytest.mark.parametrize("seed", range(5))
def test_the_file_has_the_base_text_and_a_footnote_for_each_variant(seed):
    texts, base = drawn(seed)
    file, text = apparatus(texts, base), texts.versions[base]
    running = [own_words(one) for one in paragraphs(file) if style_of(one) != "AuthorsNote"]
    assert " ".join(running).split() == text.running_text.split()
    variants = [one for one in Collation(texts, base).variants() if one.kind != "move"]
    assert {str(entry(one, texts, with_lacunae=False)) for one in variants} <= {*footnotes(file)}


def test_a_play_is_set_in_styles_that_the_file_defines():
    file = apparatus(play())
    assert [(style_of(one), own_words(one)) for one in paragraphs(file)][2:5] == [
        ("AuthorsNote", "She came on foot. Nobody saw her."),
        ("Speaker", "Miller. He rises."),
        ("Verse", "The wheel is still."),
    ]
    assert footnotes(file) == [
        "very] italics lost B",
        "said.] Editor’s note: Smudged in the print.",
        "Nobody] Everybody B",
    ]
    names = (f"{W}p", f"{W}r")
    used = {style_of(one) for part in ("document", "footnotes") for one in file[part].iter(*names)}
    assert used - {one.get(f"{W}styleId") for one in file["styles"]} == {""}


def test_the_editors_decisions_are_in_the_footnotes():
    texts = edition("Er will es tragen und geht.", "Er muss es wagen und geht.")
    collation = Collation(texts)
    first, second = collation.variants()
    collation = decide(collation, [second], category="<Stil>", note="Wohl\0 ein Versehen.")
    texts = decide(collation, [first], dismissed=True).edition
    assert footnotes(apparatus(texts)) == ["tragen] wagen B [<Stil>] – Wohl\ufffd ein Versehen."]


def test_both_ends_of_a_move_cite_the_page_of_the_other():
    file = apparatus(
        by_equal_text(f"{RAIN}|{MARE}|{MORNING}|End.", f"{MARE}|{MORNING}|{RAIN}|End.")
    )
    cited = [one.get(f"{W}instr").split()[1] for one in file["footnotes"].iter(f"{W}fldSimple")]
    assert cited[::-1] == [
        one.get(f"{W}name") for one in file["document"].iter(f"{W}bookmarkStart")
    ]
    assert len(cited) == 2


def test_the_synopsis_is_fit_for_a_publisher():
    long = "Wort " * 1500 + "Ende."
    texts = edition(f"Die Stadt ist selbst alt.|{long}", f"Die Stadt selbst ist alt.|{long}")
    file = parts(write(texts, "docx").content)
    head, *rows = file["document"].iter(f"{W}tr")
    assert head.find(f"{W}trPr/{W}tblHeader") is not None
    # The second is longer than a page, and Word would cut off its rest.
    assert [row.find(f"{W}trPr/{W}cantSplit") is not None for row in rows] == [True, False]
    assert "proposal" not in words_of(file["document"])
    marked = [
        words_of(run) for run in file["document"].iter(f"{W}r") if style_of(run) == "Transposed"
    ]
    assert marked == ["words that changed places", "ist selbst", "selbst ist"]
    assert file["footer1"].find(f".//{W}fldSimple").get(f"{W}instr") == "PAGE"


@pytest.mark.parametrize(("count", "width", "shape"), [(5, 420, (2, 6)), (9, 297, (9, 3))])
def test_many_versions_get_wider_paper_and_then_stand_below_one_another(count, width, shape):
    versions = tuple(version(f"W{n}", MARE) for n in range(count))
    texts = Edition(versions=versions, pairs=tuple(pair(0, n, [(0, 0)]) for n in range(1, count)))
    document = docx.Document(io.BytesIO(write(texts, "docx").content))
    (table,) = document.tables
    assert round(document.sections[0].page_width.mm) == width
    assert (len(table.rows), len(table.columns)) == shape
    assert words_of(table._tbl).count(MARE) == count


@pytest.mark.parametrize("format", ["docx", "docx-apparatus"])
def test_hebrew_runs_from_the_right_in_a_file_that_is_no_older_words(format):
    content = write(edition("בראשית ברא אלהים.", "בראשית עשה אלהים."), format).content
    file = parts(content)
    found = (p for name in ("document", "footnotes") if name in file for p in file[name].iter())
    turned = [one.getparent().getparent() for one in found if one.tag == f"{W}bidi"]
    assert [words_of(one).split()[0] for one in turned] == [
        "בראשית",
        "בראשית" if format == "docx" else "ברא]",
    ]
    runs = (run for one in turned for run in one.iter(f"{W}r"))
    unturned = [words_of(run) for run in runs if run.find(f"{W}rPr/{W}rtl") is None]
    assert unturned == ([] if format == "docx" else ["\u200eB\u200e\u200f"])
    (mode,) = file["settings"].iterfind(f"{W}compat/*[@{W}name='compatibilityMode']")
    assert mode.get(f"{W}val") == "15"
    assert docx.Document(io.BytesIO(content)).core_properties.created is None
