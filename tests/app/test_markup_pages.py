"""Markup, verse and the author's notes on the pages that show a text."""

import re
from html import unescape

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from alignment._runs import Runs
from alignment.marked_text import MarkedText, Markup, in_order
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import Link
from annotations.layers.commands.undoing import Undo
from annotations.models import Role
from annotations.refusals import Refused
from annotations.studies.adjudicating import open_adjudication
from annotations.texts.landmarks import Landmarks
from annotations.texts.segments import sides_of
from annotations.workbench.split_places import split_parts
from tests.building import anchor, do, ends, fresh, member, states
from tests.marked_pair import FIRST, LINKS, layer_on
from tests.source_files import file, tei
from tests.studying import annotate


@pytest.fixture
def marked(project, lead):
    return layer_on(project, lead)


@pytest.fixture
def get(client, lead, project):
    client.force_login(lead)

    def get(url, **query):
        answer = client.get(url, query or None)
        assert answer.status_code == 200
        return html.fromstring(answer.text)

    return get


def shown(page, classes):
    """The words of each element that has one of the classes."""
    found = (one for one in page.iter() if set(classes.split()) & set(one.classes))
    return [" ".join(one.text_content().split()) for one in found]


def read_url(layer):
    return layer.pair.a.version.get_absolute_url()


def fix(client, get, layer, at, words):
    """Through the workbench's link for that segment."""
    details = get(f"/layers/{layer.pk}/details/", at=at)
    url = details.xpath("//a[contains(@href, '/correct/')]/@href")[0].partition("#")[0]
    before = get(url).findtext(".//textarea")
    assert client.post(url, {"words": words}).status_code == 302
    return before


@pytest.mark.parametrize("where", ["reading", "workbench", "preview"])
def test_markup_shows_on_every_page_with_the_text(client, get, marked, where):
    if where == "preview":
        key = client.post("/uploads/", {"file": file("druck.xml", FIRST)}).json()["key"]
        page = html.fromstring(client.post("/previews/a/", {"a-upload": key}).text)
        (facts,) = shown(page, "facts")
        assert "2 notes · 1 editor’s note · 2 lines of verse · 1 speech" in facts
        assert "only a part" not in facts
    else:
        page = get(read_url(marked) if where == "reading" else f"/layers/{marked.pk}/window/?at=a1")
    assert shown(page, "m-italic m-gone m-name m-quotation m-speaker m-bold") in (
        ["Fähre", "spät", "Jakob", "An Bord!", "sechs", "Jakob."],
        ["Fähre", "spät", "Jakob", "An Bord!", "Jakob.", "sechs"],
    )
    assert shown(page, "verse") == ["Der Fluss ist breit,", "das Boot ist schmal."]


def test_notes_follow_their_paragraph_and_an_editors_stand_apart(get, marked):
    page = get(read_url(marked))
    assert shown(page, "by-author by-another verse") == [
        "a)Um sechs Uhr. So steht es im Buch.",
        "b)Es waren zwölf Bauern.",
        "[1]Editor’s note Im Druck <verschmiert>.",
        "Der Fluss ist breit,",
        "das Boot ist schmal.",
    ]
    assert len(shown(page, "by-another")) == 1


def test_two_plain_files_get_no_control_for_markup(get, layer):
    for url in (layer.get_absolute_url(), read_url(layer)):
        controls = "//*[@data-command='visitNote' or @id='show-struck' or @name='line']"
        assert get(url).xpath(controls) == []


def test_the_typo_form_speaks_of_markup_only_where_there_is_some(get, layer, marked):
    def hint(one):
        (link,) = get(read_url(one)).xpath("(//a[@class='fix'])[last()]/@href")
        return get(link.partition("#")[0]).get_element_by_id("words-hint").text_content()

    assert ["keep their places" in hint(one) for one in (layer, marked)] == [False, True]


def test_segments_are_cited_by_speaker_and_line_and_notes_by_their_anchor(get, marked):
    def cited(at):
        return shown(get(f"/layers/{marked.pk}/details/", at=at), "citation")

    assert cited("a5") == ["Am Ufer Jakob l. 15 p. 8", "Am Ufer Jakob l. 15 p. 3"]
    assert cited("a7") == ["Am Ufer p. 7 note a)", "Am Ufer p. 3 note 1"]
    # Its sentence begins on page 7, but its sign stands on page 8.
    assert cited("a8") == ["Am Ufer p. 8 note b)"]


def test_a_line_is_reached_by_its_number(get, marked):
    assert get(read_url(marked), line="15").get_element_by_id("here").text_content().strip() == (
        "das Boot ist schmal."
    )
    assert shown(get(read_url(marked), line="<9>"), "warning") == ["This text has no line <9>."]
    hits = get(f"/layers/{marked.pk}/search/", q="l. 15", at="b1").findall(".//button")
    assert [shown(hit, "place")[0].split() for hit in hits] == [["B", "6"], ["A", "5"]]


def test_poems_that_each_count_from_one_have_an_address_for_every_line(get, project, lead):
    poems = tei(
        "".join(
            f'<lg><l n="1">{word} eins,</l><l n="2">{word} zwei.</l></lg>'
            for word in ("Morgen", "Mittag", "Abend")
        )
    )
    url = read_url(layer_on(project, lead, poems, poems, links=()))
    page = get(url)
    addresses = [one.get("href").partition("#")[0] for one in page.find_class("line-number")]
    reached = [get(one).get_element_by_id("here").text_content().strip() for one in addresses]
    assert reached == shown(page, "verse")
    assert (len(reached), addresses[-1]) == (6, f"{url}?line=3.2")


def test_a_change_of_emphasis_is_a_difference(get, marked):
    details = get(f"/layers/{marked.pk}/details/", at="a2")
    (difference,) = details.find_class("difference")
    changes = [(one.text_content(), one.get("title")) for one in difference.find_class("restyled")]
    assert changes == [("Fähre", "italics lost"), ("früh", "italics gained")] * 2
    assert difference.xpath(".//del | .//ins") == []


def test_emphasis_is_not_called_lost_in_a_file_that_cannot_have_any(get, project, lead):
    plain = "Am Ufer\n\nDie 😀 Fähre legte früh ab.".encode()
    layer = layer_on(project, lead, second=plain, links={(1, 1)})
    details = get(f"/layers/{layer.pk}/details/", at="a2")
    assert shown(details, "m-italic") == ["Fähre"]
    assert shown(details, "restyled") == []


def test_a_note_is_compared_word_by_word_and_names_its_anchor(get, marked):
    details = get(f"/layers/{marked.pk}/details/", at="a6")
    assert [one.text_content() for one in details.xpath("//del | //ins")] == ["sechs", "sieben"]
    assert "Note a) belongs to A 2 Die 😀 Fähre" in shown(details, "counterparts")[0]


@pytest.mark.parametrize("number", [4, 6])
def test_a_note_is_not_merged_with_what_stands_before_it(marked, number):
    with pytest.raises(Refused, match="begins an author’s note"):
        do(marked, Merge(anchor(marked, "a", number)))


def test_the_sentences_of_a_note_are_merged_and_split_again(marked):
    before = sides_of(marked.pair)["a"].texts()
    do(marked, Merge(anchor(marked, "a", 5)))
    parts = split_parts(fresh(marked).pair, ("a", 5))
    start, end = next(part.id for part in parts if part.html == "Uhr. ").split("-")[1:]
    do(marked, Split(("a", (int(start), int(end)))))
    assert sides_of(fresh(marked).pair)["a"].texts()[5:7] == (
        "Um sechs",
        "Uhr. So steht es im Buch.",
    )
    do(marked, Undo())
    do(marked, Undo())
    assert sides_of(fresh(marked).pair)["a"].texts() == before


def test_the_split_dialog_shows_which_part_keeps_a_sign_or_a_struck_word(get, marked):
    dialog = get(f"/layers/{marked.pk}/split/", at="a2")
    offered = [one.text_content().strip() for one in dialog.iter("label")]
    assert offered == ["😀", "Fähre", "legte", "spät früh", "ab.a)"]
    assert shown(dialog, "m-italic m-gone") == ["Fähre", "spät"]
    start = int(dialog.xpath("//button/@value")[3].split("-")[1])
    assert sides_of(marked.pair)["a"].text[start:].startswith("früh ab.")


def test_a_split_is_suggested_between_lines_and_not_after_the_speaker(project, lead):
    play = tei(
        "<sp><speaker>Lotse.</speaker><stage>leise.</stage><l>Der Wind</l><l>dreht sich.</l></sp>"
    )
    layer = layer_on(project, lead, play, play, links=(), by_lines=False)
    assert [one.html for one in split_parts(layer.pair, ("a", 0)) if one.is_likely] == ["dreht "]


def test_the_plots_tip_and_the_candidates_show_markup_and_say_what_is_a_note(get, project, lead):
    layer = layer_on(project, lead, alternatives={(7, 3)})
    tip = get(reverse("plot-tip", args=[layer.pair_id]), at=["a6", "b7"])
    assert shown(tip, "words") == ["note a) Um sechs Uhr.", "note 1 Um sieben Uhr."]
    assert shown(tip, "m-bold") == ["sechs"]
    (candidates,) = get(f"/layers/{layer.pk}/details/", at="b4").find_class("candidates")
    assert shown(candidates, "words") == ["note b) Es waren zwölf Bauern."]


@pytest.mark.parametrize(
    ("called", "sign", "note"),
    [("tread*.", "*", "* Coleridge."), ("tread.", "103", "103* Coleridge.")],
)
def test_a_sign_that_the_text_prints_outranks_the_files_number(
    get, project, lead, called, sign, note
):
    source = tei(f'<p>He heard a {called}<note n="103">* Coleridge.</note></p>')
    layer = layer_on(project, lead, source, source, links=())
    assert shown(get(read_url(layer)), "words") == [f"He heard a {called}{sign}", note]
    assert shown(get(f"/layers/{layer.pk}/details/", at="a2"), "citation") == [f"note {sign}"]
    assert shown(get(reverse("pair-synopsis", args=[layer.pair_id])), "words").count(note) == 2


_POEM = tei("<lg><l>Der Fluss ist breit,</l><l>das Boot</l><l>ist schmal.</l></lg>")


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [
        (_POEM, _POEM, "Lines of verse"),
        (tei("<p>Der Fluss ist breit.</p>"), _POEM, "Sentences and lines"),
        (FIRST, FIRST, "Sentences"),
    ],
    ids=["verse", "one in verse", "prose that quotes verse"],
)
def test_the_level_is_named_after_what_the_segments_are(get, project, lead, first, second, name):
    layer = layer_on(project, lead, first, second, links=())
    for url in (layer.get_absolute_url(), layer.pair.get_absolute_url()):
        assert get(url).xpath("//form[@class='switch']/a/text()") == [name]
    work = get(layer.pair.work.get_absolute_url())
    assert work.xpath("//option[@value='sentence']/text()") == [name]
    assert name in shown(work, "hint")


def test_verse_that_is_cut_into_sentences_is_not_called_lines(get, project, lead):
    layer = layer_on(project, lead, _POEM, _POEM, links=(), by_lines=False)
    assert get(layer.get_absolute_url()).xpath("//form[@class='switch']/a/text()") == ["Sentences"]


def test_a_merge_keeps_the_index_of_a_text_and_a_correction_replaces_it(client, get, marked):
    index = sides_of(marked.pair)["a"].landmarks
    do(marked, Merge(anchor(marked, "a", 5)))
    assert sides_of(fresh(marked).pair)["a"].landmarks is index
    fix(client, get, marked, "a1", "Am Fluss")
    assert sides_of(fresh(marked).pair)["a"].runs.text.startswith("Am Fluss")


def test_typos_in_the_text_and_in_a_note_leave_markup_and_links_in_place(client, get, marked):
    do(marked, Link(ends(marked, (5, 6), (7, 3))))
    assert fix(client, get, marked, "a2", "Die 😀 alte Fähre legte früh ab.") == (
        "Die 😀 Fähre legte früh ab."
    )
    assert fix(client, get, marked, "a6", "Erst um sechs Uhr.") == "Um sechs Uhr."
    page = get(read_url(marked))
    assert shown(page, "m-italic m-bold m-name") == ["Fähre", "Jakob", "sechs"]
    assert shown(page, "by-author")[0] == "a)Erst um sechs Uhr. So steht es im Buch."
    assert "alte Fähre legte spät früh ab.a) Jakob" in shown(page, "words")[0]
    assert (states(marked)[5, 6], states(marked)[7, 3]) == ("flagged", "confirmed")


def test_deleting_a_note_takes_its_sign_and_deleting_its_sentence_keeps_it(client, get, marked):
    fix(client, get, marked, "a8", "")
    fix(client, get, marked, "a2", "")
    page = get(read_url(marked))
    assert shown(page, "by-author") == ["a)Um sechs Uhr. So steht es im Buch."]
    assert shown(page, "call") == ["a)", "a)", "[1]", "[1]"]


def test_a_book_with_long_notes_shows_each_once_in_the_part_that_calls_it(get, project, lead):
    book = tei(
        "".join(
            f"<p>Satz {n} steht hier.<note>Fußnote {n}. {'Noch mehr. ' * 90}</note></p>"
            for n in range(30)
        )
    )
    layer = layer_on(project, lead, book, links=())
    parts = [shown(get(read_url(layer), page=n), "words") for n in (1, 2, 3)]
    for part in parts:
        calling, called = (re.findall(rf"{w} (\d+)", " ".join(part)) for w in ("Satz", "Fußnote"))
        assert calling == called
    assert sum(map(len, parts)) == 60
    at = layer.pair.a.version.current_text().content.index("Fußnote 20")
    assert "Fußnote 20" in get(read_url(layer), at=at).get_element_by_id("here").text_content()


def test_a_dispute_about_a_note_shows_where_the_note_belongs(client, get, project, lead, marked):
    for name, links in (("one", LINKS), ("two", LINKS | {(7, 3)})):
        annotate(marked.pair, lead, member(project, name, Role.ANNOTATOR), links)
    open_adjudication(pair=marked.pair, actor=lead)
    page = get(reverse("adjudicate", args=[marked.pair_id]))
    (called,) = shown(page, "called")
    assert called.startswith("Note b) belongs to A 3: Jakob zählte die Gästeb)")
    assert shown(page, "m-bold") == ["sechs"]

    url = reverse("mend-boundary", args=[marked.pair_id])
    offered = get(url, at="a7").text_content()
    assert re.findall(r"Merge A.7 with A.(\d)", offered) == ["6"]
    sent = {"side": "a", "offset": anchor(marked, "a", 7)[1][0], "revisions": marked.pair.revisions}
    assert "begins an author’s note" in client.post(url, sent, follow=True).text


_KINDS = ["emphasis", "name", "struck", "line", "speaker", "stage", "speech"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text('ab<&" \n', min_size=1, max_size=20).filter(str.strip),
    st.lists(st.tuples(st.integers(0, 20), st.integers(1, 9), st.sampled_from(_KINDS)), max_size=6),
)
def test_no_markup_changes_a_word_or_lets_one_become_html(text, spans):
    text = text.strip()
    markup = (Markup(at, min(at + n, len(text)), kind, "<i>", '"><i>') for at, n, kind in spans)
    kept = sorted((one for one in markup if one.start < one.end), key=in_order)
    page = Landmarks(Runs(MarkedText(text=text, markup=tuple(kept)))).html((0, len(text)))
    assert "<i>" not in page
    assert unescape(re.sub("<[^>]*>", "", page)).split() == text.split()
