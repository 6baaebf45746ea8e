"""The table of variants with its export, and the search of the synopsis."""

import csv
import io
import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from alignment.reading import read
from annotations.models import Pair
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.variants.categories import categories_of, rename_category
from annotations.variants.editing import decide
from annotations.variants.spellings import change_equivalences
from annotations.works.pairs import create_pair
from annotations.works.storing import Source, create_work
from tests.building import make_pair, propose

_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
<div><pb n="{}"/><head>Am Morgen</head><p>{}</p></div>
<div><pb n="{}"/><head>Am Abend</head><p>{}</p></div></body></text></TEI>"""
FIRST = "7", "Mein Herz ist heut still. Es mag so seyn.", "8", "Der Kerl rudert über den Fluss."
SECOND = (
    "21",
    "Mein Gemüt ist heut still. Es mag so sein.",
    "23",
    "Der Mann rudert herzhaft über den Fluss.",
)


def paged_pair(project, lead):
    files = (read(_TEI.format(*one).encode(), "text.xml") for one in (FIRST, SECOND))
    return line_by_line(project, lead, [Source(reading=one, language="de") for one in files])


def line_by_line(project, lead, sources):
    a, b = create_work(project=project, actor=lead, title="Fähre", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, [(n, n) for n in range(5)])
    return pair


@pytest.fixture
def pair(client, project, lead):
    client.force_login(lead)
    return paged_pair(project, lead)


def get(client, pair, name="variants", **filters):
    return client.get(reverse(f"pair-{name}", args=[pair.pk]), filters)


def shown(client, pair, **filters):
    return [row.variant.lemma for row in get(client, pair, **filters).context["rows"]]


def exported(client, pair, **filters):
    content = get(client, pair, "variants-export", format="csv", **filters).content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def ticks(client, pair, **filters):
    return re.findall(r'name="variant" value="(.+?)"', get(client, pair, **filters).text)


def send(client, pair, query="", **sent):
    return client.post(reverse("pair-variants-decide", args=[pair.pk]) + query, sent, follow=True)


@pytest.mark.parametrize(
    ("filters", "lemmas"),
    [
        ({"kind": "unheard of", "version": "x", "page": "-1"}, ["Herz", "seyn", "Kerl", ""]),
        ({"ignore": "spelling", "chapter": "Am Morgen"}, ["Herz"]),
        ({"kind": ["spelling", "addition"]}, ["seyn", ""]),
        ({"q": "Herz"}, ["Herz"]),
        ({"q": "Herz*"}, ["Herz", ""]),
        ({"q": "Herz*", "in": "added"}, [""]),
        ({"q": "Hertz", "ignore": "spelling"}, ["Herz"]),
    ],
)
def test_the_export_has_what_the_table_shows(client, pair, filters, lemmas):
    assert shown(client, pair, **filters) == lemmas
    assert [row["Lemma"] for row in exported(client, pair, **filters)] == lemmas


def test_a_variant_is_cited_by_the_pages_of_both_versions(client, pair):
    (row,) = get(client, pair, q="Kerl").context["rows"]
    assert (row.chapter, row.place, row.pages) == ("Am Abend", "p. 8", [("B", "23")])
    (line,) = exported(client, pair, q="Kerl")
    cells = [line[name] for name in ("Chapter", "Page", "Page in B", "Apparatus")]
    assert cells == ["Am Abend", "8", "23", "Kerl] Mann B"]


def test_signs_stand_without_the_word_by_which_an_entry_cites_them(client, lead, project):
    pair = make_pair(project, lead, "Er ruft, und sie kommt.", "Er ruft und sie kommt!")
    propose(pair, [(0, 0)])
    client.force_login(lead)
    rows = get(client, pair).context["rows"]
    assert [(row.lemma, strip_tags(row.readings[0])) for row in rows] == [
        (",", "om. B"),
        (".", "! B"),
    ]


def test_a_note_is_found_and_exported(client, lead, pair):
    named = dict(one.split(":") for one in ticks(client, pair, q="Kerl"))
    comparison, note = Comparison(lead, pair, ViewChoices()), "=Derb;\n<b>gemildert</b>"
    decide(comparison=comparison, actor=lead, variants=named, note=note)
    assert "&lt;b&gt;<mark>gemildert</mark>" in get(client, pair, q="gemildert").text
    assert [row["Note"] for row in exported(client, pair, q="derb")] == [f"'{note}"]


def test_a_search_for_part_of_a_word_offers_the_star(client, pair):
    for name in ("variants", "synopsis"):
        wider = get(client, pair, name, q="erz").context["wider"]
        assert (wider["query"], wider["count"]) == ("*erz*", 2)


def test_the_synopsis_finds_listed_spellings_and_added_words(client, lead, project, pair):
    def hits(**filters):
        page = unescape(get(client, pair, "synopsis", **filters).text)
        return re.findall(r'\["[^"]*", "([^"]*)", "[^"]*"\]', page)

    change_equivalences(project=project, actor=lead, add=[("heut", "heute")])
    assert hits(q="heute") == []
    assert hits(q="heute", ignore="spelling") == ["heut", "heut"]
    assert hits(q="herz*", **{"in": "added"}) == ["herzhaft"]
    assert hits(q="herz*", **{"in": "cut"}) == ["Herz"]


def test_markup_in_a_text_or_a_query_stays_text(client, lead, project):
    pair = make_pair(
        project, lead, "Er ruft <i>laut</i> nach ihr.", "Er ruft <u>leise</u> nach ihr."
    )
    propose(pair, [(0, 0)])
    client.force_login(lead)
    page = get(client, pair, q="<u>leise", lemma="<u>", category="<u>").text
    assert "<u>" not in page + get(client, pair).text + get(client, pair, q="leise").text


def test_a_category_for_ticked_rows_is_filtered_exported_and_renamed(client, lead, project, pair):
    page = send(client, pair, variant=ticks(client, pair, kind="substitution"), category="Stil")
    assert "2 variants were changed." in page.text
    again = send(client, pair, variant=ticks(client, pair, category="Stil"), category="stil")
    assert 'value="undo"' not in again.text
    assert shown(client, pair, category="Stil") == shown(client, pair, q="stil") == ["Herz", "Kerl"]
    assert shown(client, pair, category=" ") == ["seyn", ""]
    rename_category(category=categories_of(project).get(), actor=lead, name="Ton")
    assert [row["Category"] for row in exported(client, pair)] == ["Ton", "", "Ton", ""]
    send(client, pair, action="undo")
    assert shown(client, pair, category="Ton") == []


def test_all_that_meet_the_filters_are_dismissed_unless_they_have_changed(client, pair):
    state = get(client, pair).context["comparison"].rows_state
    send(client, pair, "?chapter=Am Abend", action="dismiss", all=state)
    assert "Somebody changed this" in send(client, pair, action="dismiss", all=state).text
    assert shown(client, pair) == ["Herz", "seyn"]
    marks = [row["Dismissed"] for row in exported(client, pair, dismissed="with")]
    assert marks == ["", "", "yes", "yes"]
    send(client, pair, action="restore", variant=ticks(client, pair, dismissed="only")[:1])
    assert shown(client, pair) == ["Herz", "seyn", "Kerl"]


def test_a_reader_sees_the_categories_and_ticks_nothing(client, pair, reader):
    every = ticks(client, pair)
    send(client, pair, variant=every[:1], category="Stil")
    client.force_login(reader)
    assert shown(client, pair, category="Stil") == ["Herz"]
    assert ticks(client, pair) == []
    assert send(client, pair, variant=every, action="dismiss").status_code == 403
