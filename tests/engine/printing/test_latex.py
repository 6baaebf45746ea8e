"""The base text with its apparatus, for reledmac."""

from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings

from alignment._files.storable import storable
from alignment.collating import Collation, decide
from alignment.comparing import Ignore
from alignment.edition import Mark
from alignment.exchange import write
from tests.engine.collating.test_random_editions import drawn
from tests.engine.collating.test_variants import MARE, MORNING, RAIN, edition, in_tei
from tests.engine.editions import by_equal_text
from tests.engine.marked_editions import marked_editions, play
from tests.engine.printing.printed import commands, latex, parsed, running_words, shown

seeded = settings(derandomize=True, max_examples=25, deadline=None, phases=[Phase.generate])
SPECIALS = r"\end{document} 100% #1 $x^2_i$ a&b ~ {[ ^^41 -- ſuͤß ᾅδης"


def assert_has_the_base_text(edition, base=0):
    nodes, version = parsed(latex(edition, base=base)), edition.versions[base]
    assert running_words(nodes) == storable(version.running_text).split()
    noted = " ".join(shown([one]) for one in commands(nodes, "authorsnote"))
    assert sorted(noted.replace(" ", "")) == sorted(
        "".join(version.text[version.notes_start :].split())
    )
    labels = [shown(one.arguments[0]) for one in commands(nodes, "edlabel")]
    cited = {shown(name) for one in commands(nodes, "xxref", "citedline") for name in one.arguments}
    assert sorted(labels) == sorted(cited)
    for one in commands(nodes, "edtext"):
        assert list(commands(one.arguments[1], "Afootnote", "Bfootnote"))
    return nodes


@pytest.mark.parametrize("seed", range(12))
def test_the_file_has_the_base_text_and_a_note_for_each_variant(seed):
    texts, base = drawn(seed)
    notes = [shown([one]) for one in commands(assert_has_the_base_text(texts, base), "Afootnote")]
    own = [one for one in notes if not one.startswith(("lac", "preceded"))]
    assert len(own) == len(Collation(texts, base).variants())


@seeded
@given(marked_editions())
def test_markup_and_notes_at_any_place_lose_no_word(edition):
    assert_has_the_base_text(edition)


def test_a_users_signs_are_printed_wherever_they_stand():
    texts = edition(f"Er sagt {SPECIALS} und geht.", f"Er sagt {SPECIALS} und läuft #_%.")
    named = replace(texts.versions[1], siglum="B_1%", title=SPECIALS)
    texts = replace(texts, versions=(texts.versions[0], named), title=SPECIALS)
    collation = Collation(texts)
    decided = decide(collation, collation.variants()[:1], category="a&b", note=f"{SPECIALS}\n\nx")
    nodes = assert_has_the_base_text(decided.edition)
    assert [shown([one]) for one in commands(nodes, "editiontitle", "Bfootnote")] == [
        SPECIALS,
        f"{SPECIALS}\nx",
    ]
    assert {shown([one]) for one in commands(nodes, "Afootnote")} == {
        "läuft B_1% [a&b]",
        "~ #_%. B_1%",
    }


@pytest.mark.parametrize(("given", "codes"), [("de-CH", b"{de-CH}{de}"), ("}x", b"{und}{und}")])
def test_the_document_has_the_language_of_the_base_text(given, codes):
    file = write(edition(MARE, RAIN, language=given), "latex").content
    assert b"\\editionlanguage[main]{text}" + codes in file


def test_a_variant_inside_another_versions_cut_is_nested():
    cut = "mit seinen zwei alten Hunden und dem müden Pferd über die lange Brücke"
    texts = (
        f"Er kam {middle} heim und schlief ein."
        for middle in (cut, "", cut.replace("alten", "jungen"))
    )
    assert (
        r"Er kam \edtext{mit seinen zwei \edtext{alten}{\Afootnote{jungen~\siglum{C}}} Hunden und "
        r"dem müden Pferd über die lange Brücke}{\lemma{mit seinen … lange Brücke}"
        r"\Afootnote{\editorial{om.}~\siglum{B}}} heim"
    ) in latex(edition(*texts))


def test_lemmas_that_overlap_get_their_lines_from_labels():
    texts = edition("Die Stadt ist selbst — sagt er — alt.", "Die Stadt selbst ist sagt er — alt.")
    assert (
        r"\edtext{ist \edlabel{at:14}\edtext{selbst}{\xxref{at:14}{to:22}\lemma{selbst —}"
    ) in latex(texts)


def test_a_word_that_recurs_in_its_line_is_counted():
    found = latex(edition("Er sah die Stadt und die Burg.", "Er sah die Stadt und eine Burg."))
    assert (
        r"sah \sameword{die} Stadt und \edtext{\sameword[1]{die}}{\lemma{\sameword{die}}" in found
    )


def test_a_word_that_recurs_in_its_verse_is_counted_without_tex():
    verses = (f"<lg><l n='12'>Er sah die Stadt und {one} Burg.</l></lg>" for one in ("die", "eine"))
    assert (
        r"\verseline{12}{Er sah die Stadt und \edtext{die}{\lemma{\showwordrank{die}{2}}"
    ) in latex(in_tei(*verses))


def test_a_play_keeps_its_parts_and_a_note_follows_its_paragraph_with_its_variants():
    found = latex(play())
    for part in (
        r"\pstart\heading{The Mill}\pend",
        r"\edtext{\textit{very}}{\Afootnote{\editorial{italics lost}~\siglum{B}}}",
        r"came\notesign{b)} home",
        r"\Bfootnote{Editor’s note: Smudged in the print.}",
        r"\gone{nothing }bread.}\pend \blockgap \pstart\authorsnote{b)}{She came on \textbf{foot}. "
        r"\edtext{Nobody}{\Afootnote{Everybody~\siglum{B}}} saw her.}\pend",
        r"\speakerline{\speaker{Miller.} \direction{He rises.}}",
        r"\verseline{7}{The wheel is still.}",
    ):
        assert part in found


def test_what_stands_between_verses_is_counted_in_sublines():
    scene = "<sp><speaker>Anna.</speaker><l><pb n='7'/>The rain will come tonight.</l></sp>"
    assert (
        r"\startsub \pstart\speakerline{\speaker{Anna.}}\pend \endsub "
        r"\pstart\verseline{1}{\sourcepage{7}The rain"
    ) in latex(in_tei(scene, scene))


def test_a_reading_too_long_for_the_foot_of_a_page_is_given_in_full_after_the_text():
    added = " ".join(f"Wort{n}" for n in range(150)) + "."
    nodes = parsed(latex(by_equal_text(MARE, f"{MARE}|{added}")))
    short, long = (shown([one]) for one in commands(nodes, "Afootnote", "longreading"))
    assert (
        short
        == "add. Wort0 Wort1 Wort2 Wort3 … Wort146 Wort147 Wort148 Wort149. B (in full under no. 1)"
    )
    assert long == f"add. {added} B"


def test_a_text_without_paragraphs_is_set_in_parts_that_fill_their_last_lines():
    text = "|".join(f"This is sentence {n}." for n in range(400))
    nodes = assert_has_the_base_text(edition(text, text))
    parts = list(commands(nodes, "prose", "proseline"))
    assert [one.name for one in parts] == ["prose", "proseline", "proseline"]
    assert [len(list(commands([one], "goeson"))) for one in parts] == [1, 1, 0]


def test_a_lacuna_has_one_entry_and_is_no_omission():
    lost = [Mark(side="a", segment=1, state="lacuna")]
    texts = edition(
        f"{MARE}|{RAIN}|{MORNING}", f"{MARE}|{MORNING}", ends=[(0, 0), (2, 1)], marks=lost
    )
    assert [shown([one]) for one in commands(parsed(latex(texts)), "Afootnote")] == ["lac. B"]


def test_the_first_page_names_the_base_text_the_signs_in_use_and_what_is_left_out():
    texts = edition("Er sah Die ganze Stadt.", "Er sah die Stadt.")
    nodes = parsed(latex(texts, base=1, ignore=Ignore(case=True)))
    explained = [tuple(map(shown, one.arguments)) for one in commands(nodes, "explained")]
    assert explained[:3] == [("A", ""), ("B", "base text"), ("add.", "added after the lemma")]
    assert shown([next(commands(nodes, "principles"))]).endswith("Not recorded: case.")
    assert [shown([one]) for one in commands(nodes, "Afootnote")] == ["add. ganze A"]


def test_arabic_is_joined_and_the_editors_words_keep_their_order_beside_it():
    file = write(edition("ذهب الولد في الصباح الباكر.", "ذهب الولد في الصباح."), "latex").content
    for wanted in ("[bidi=basic]{babel}", r"{\sparescript}{arab}", r"\Xarrangement[A]{normal}"):
        assert wanted in file.decode()
    assert "\\editorial{\u200eom.\u200e\u200f}" in file.decode()
