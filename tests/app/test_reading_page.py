"""Reading a version, citing it from the workbench, and fixing its typos."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment._runs import Runs
from alignment.marked_text import Aside, MarkedText
from alignment.reading import read
from annotations.layers.commands.linking import Link
from annotations.models import Version
from annotations.texts.landmarks import Landmarks
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import Source, create_work, set_archived
from tests import texts
from tests.building import do, ends, make_pair, states
from tests.source_files import PRINT


@pytest.fixture(autouse=True)
def signed_in(client, lead, project):
    client.force_login(lead)


@pytest.fixture
def printed(project, lead):
    """A layer on two versions with chapters, pages and a note."""
    sources = [Source(reading=read(PRINT, "druck.xml"), language="de")] * 2
    a, b = create_work(project=project, actor=lead, title="Druck", sources=sources).versions.all()
    return own_layer(pair=create_pair(a=a, b=b, actor=lead), actor=lead)


def fixing(version, words, revision=1):
    start = version.texts.get(number=revision).content.index(words)
    query = f"start={start}&end={start + len(words)}&revision={revision}"
    return f"/versions/{version.pk}/correct/?{query}"


def test_the_workbench_shows_where_pages_turn_and_notes_stand(client, printed):
    window = client.get(f"/layers/{printed.pk}/window/?at=a1").text
    assert re.findall(r'(\d)</span><span\sclass="folio">p. (\d)', window) == [
        ("1", "7"),
        ("4", "8"),
        ("5", "9"),
        ("8", "7"),  # The note, which is cited by the page of its anchor.
    ]
    assert 'zählte <span class="turn">8</span>die Gäste.' in window
    assert re.search(r'früh ab\.<sup class="call"[^>]*>1</sup>', window)


def test_the_focused_segment_is_cited_by_chapter_and_page_with_its_notes(client, printed):
    def details(at):
        return client.get(f"/layers/{printed.pk}/details/?at={at}").text

    assert "Um sechs &lt;b&gt;Uhr." in details("a2")
    assert re.search("Am Ufer.*p. 7–8", details("a3"), re.S)
    assert re.search("Im Dorf.*p. 9", details("b6"), re.S)
    assert "Um sechs" not in details("a3")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.text("ab<&😀", min_size=1, max_size=4), min_size=1, max_size=6),
    st.lists(st.integers(0, 40), max_size=6),
)
def test_each_note_shows_at_exactly_one_segment_and_no_word_changes(words, offsets):
    text = " \n".join(words)
    notes = tuple(Aside(min(offset, len(text)), "<note>") for offset in offsets)
    landmarks = Landmarks(Runs(MarkedText(text=text, asides=notes)))
    pieces = [landmarks.html(word.span()) for word in re.finditer(r"\S+", text)]
    assert [unescape(re.sub("<sup.*?</sup>", "", piece)) for piece in pieces] == words
    assert "".join(pieces).count("<sup") == len(notes)


def test_a_book_is_read_in_parts_that_hold_every_sentence_once(client, project, lead):
    one_paragraph = texts.numbered(900).replace("\n\n", " ")
    url = make_pair(project, lead, one_paragraph, texts.FIRST).a.version.get_absolute_url()
    parts = [client.get(url, {"page": n}).text for n in (1, 2, 3, 4)]
    numbers = [int(n) for part in parts for n in re.findall(r"Nummer (\d+)", part)]
    assert numbers == list(range(1, 901))
    found = client.get(url, {"at": one_paragraph.index("Nummer 850")}).text
    assert "Nummer 850" in found.partition('id="here"')[2].partition("</p>")[0]


def test_a_typo_is_fixed_from_the_workbench_and_no_link_is_lost(client, layer):
    do(layer, Link(ends(layer, (0, 2), (3, 0))))
    details = client.get(f"/layers/{layer.pk}/details/?at=a1").text
    url = unescape(re.search(r'href="([^"]*/correct/[^"#]*)', details)[1])
    sentence = re.search(r"<textarea[^>]*>(.*)</textarea>", client.get(url).text)[1]
    answer = client.post(url, {"words": sentence.replace("sechs", "halb sechs")})
    assert answer.url == f"/layers/{layer.pk}/?at=a-0"
    assert (states(layer)[0, 2], states(layer)[3, 0]) == ("flagged", "confirmed")
    version = layer.pair.a.version
    assert "<ins>halb </ins>" in client.get(f"/versions/{version.pk}/revisions/").text
    assert client.get(f"/versions/{version.pk}/revisions/1/").text == texts.FIRST + "\n"


def test_a_form_brings_no_carriage_returns_or_split_umlauts_into_the_text(client, pair):
    client.post(fixing(pair.a.version, "Eisgang."), {"words": " Eis.\r\nU\u0308berall.\r\n"})
    assert "ohne Eis.\nÜberall.\n\nIm" in pair.a.version.current_text().content


def test_deleting_a_sentence_keeps_the_end_of_its_paragraph(client, pair):
    sentence = "Niemand erinnerte sich an einen Winter ohne Eisgang."
    client.post(fixing(pair.a.version, sentence), {"words": ""})
    assert "Blechkanne.\n\nIm Frühjahr" in pair.a.version.current_text().content


def test_corrections_from_two_tabs_both_arrive(client, pair):
    version = pair.a.version
    later = fixing(version, "Stahl")
    client.post(fixing(version, "Fähre"), {"words": "alte Fähre"})
    client.post(later, {"words": "Eisen"})
    expected = texts.FIRST.replace("Fähre", "alte Fähre").replace("Stahl", "Eisen")
    assert version.current_text().content == expected


def test_a_passage_that_somebody_else_changed_is_not_overwritten_unseen(client, pair):
    version = pair.a.version
    url = fixing(version, "Stahl,")
    client.post(url, {"words": "Holz,"})
    page = client.post(url, {"words": "Eisen,"}).text
    assert "aus Holz," in page
    assert ">Eisen,</textarea>" in page
    again = unescape(re.search(r'action="(\?[^"#]*)', page)[1])
    client.post(f"/versions/{version.pk}/correct/{again}", {"words": "Eisen,"})
    assert version.current_text().content == texts.FIRST.replace("Stahl", "Eisen")


def test_a_refused_correction_keeps_what_was_typed(client, lead, pair):
    set_archived(work=pair.work, actor=lead, archived=True)
    page = client.post(fixing(pair.a.version, "Stahl"), {"words": "Eisen"}).text
    assert "in the archive" in page
    assert ">Eisen</textarea>" in page


@pytest.mark.parametrize("query", ["", "start=9&end=2&revision=1", "start=0&end=5&revision=7"])
def test_a_passage_that_does_not_exist_is_not_found(client, pair, query):
    url = f"/versions/{pair.a.version_id}/correct/?{query}"
    assert client.post(url, {"words": "x"}).status_code == 404


def test_members_read_and_only_leads_correct(client, pair, annotator, outsider):
    version = Version.objects.first()
    pages = [version.get_absolute_url() + rest for rest in ("", "revisions/", "revisions/1/")]
    client.force_login(annotator)
    assert [client.get(url).status_code for url in pages] == [200] * 3
    assert "Fix a typo" not in client.get(pages[0]).text
    assert client.post(fixing(version, "Stahl"), {"words": "x"}).status_code == 403
    client.force_login(outsider)
    assert {client.get(url).status_code for url in [*pages, f"{pages[0]}file/"]} == {404}
