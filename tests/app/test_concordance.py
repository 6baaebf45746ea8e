"""How a word is rendered, on the pages of a work and a project, in files and in the API."""

import csv
import io

import openpyxl
import pytest
from django.urls import reverse
from lxml import html

from annotations.concordance import looking_up
from annotations.layers.commands.linking import Link
from annotations.layers.commands.undoing import Undo
from annotations.layers.commands.words import DecideWords
from annotations.models.variant_lists import Equivalence
from annotations.models.word_proposals import WordProposal
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import set_archived
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import add_versions, create_work
from tests.api.calling import Api
from tests.app.three import aligned, page_of, said
from tests.building import do, ends, source
from tests.linking_words import propose_words
from tests.studying import assign
from tests.translated_works import ENGLISH, GERMAN, SAME_PLACES, translated_pair

UNLINKED = "in a passage without links"


@pytest.fixture
def translated(project, lead, client):
    client.force_login(lead)
    return translated_pair(project, lead)


def look_up(client, pair, words, **more):
    return page_of(client, "work-concordance", pair.work_id, q=words, **more)


def counts(page):
    """For each table's heading, its lines with their counts."""
    return {
        said(card.find("h2")): {
            said(row.find("th/a")): int(said(row.find_class("end")[0]))
            for row in card.xpath(".//tbody/tr")
        }
        for card in page.xpath("//section[table]")
    }


def lines(page):
    (only,) = counts(page).values()
    return only


def marks(page):
    return [
        [said(mark) for mark in one.iter("mark")] for one in page.xpath("//*[@id='passages']//li")
    ]


def follow(client, page, words):
    (url, *_) = [a.get("href") for a in page.iter("a") if words in (said(a), a.get("aria-label"))]
    return html.fromstring(client.get(url.partition("#")[0]).content.decode())


def word(text, words):
    return [(text.index(words), text.index(words) + len(words))]


def test_renderings_lead_to_their_passages_to_the_synopsis_and_back(client, translated):
    page = look_up(client, translated, "herz")
    assert counts(page) == {"D (German) → E (English)": {"heart": 2, "head": 1, UNLINKED: 1}}
    page = follow(client, follow(client, page, "herz* (7)"), "Leave out this form: Herzog")
    assert lines(page) == {"heart": 3, "head": 1, "not rendered": 1, UNLINKED: 1}
    assert marks(follow(client, page, "Only the rare renderings")) == [["HERZ", "head"]]
    assert "He left gladly." in said(follow(client, page, "not rendered"))
    assert lines(follow(client, page, "Count this form again: Herzog"))["duke"] == 1

    page = follow(client, page, "heart")
    assert marks(page) == [["Herz", "The heart"], ["Herz", "heart"], ["Herzen", "hearts"]]
    assert "Sein Herz war <b>schwer</b>." in said(page)
    back = follow(client, page, "What else does “heart” stand for?")
    assert counts(back) == {"E (English) → D (German)": {"Herz": 2}}
    place = f"{translated.a.version_id}-1-{GERMAN.index('Alle')}"
    assert page.xpath("//li/p/a/@href")[2] == f"/works/{translated.work_id}/synopsis/?at={place}"


def test_a_persons_link_is_told_apart_outlasts_a_correction_and_can_be_undone(
    client, translated, lead
):
    layer = own_layer(pair=translated, actor=lead)
    last = GERMAN.rindex("Herzen")
    do(layer, DecideWords("link", [(last, last + 6)], word(ENGLISH, "gladly")))
    correct_passage(version=translated.a.version, actor=lead, number=1, span=(0, 3), words="Jenes")
    page = look_up(client, translated, "Herzen")
    assert lines(page) == {"gladly": 1, "hearts": 1}
    told = [said(about).split(" ", 2)[2] for about in page.find_class("about")]
    assert told == ["hearts proposed", "gladly decided by a person"]
    do(layer, Undo())
    assert lines(look_up(client, translated, "Herzen")) == {"hearts": 1, "not rendered": 1}
    assert "any more" in said(look_up(client, translated, "Herzen", rendering="gladly"))


def test_a_blind_annotator_counts_only_their_own_links(client, translated, lead, annotator):
    head = word(GERMAN, "HERZ"), word(ENGLISH, "head")
    do(own_layer(pair=translated, actor=lead), DecideWords("link", *head))
    layer = assign(translated, lead, annotator)
    do(layer, Link(ends(layer, (0, 0), (1, 1), (3, 3))))
    do(layer, DecideWords("link", word(GERMAN, "Herz"), word(ENGLISH, "beat")))
    client.force_login(annotator)
    for name, pk in (("work", translated.work_id), ("project", translated.work.project_id)):
        page = page_of(client, f"{name}-concordance", pk, q="Herz")
        assert lines(page) == {"beat": 1, UNLINKED: 3}
        assert "heart" not in said(page_of(client, f"{name}-concordance", pk))
        asked = {"q": "Herz", "format": "csv"}
        export = client.get(reverse(f"{name}-concordance-export", args=[pk]), asked).text
        assert [row[3] for row in csv.reader(io.StringIO(export))][1:] == ["beat", f"[{UNLINKED}]"]
        listed = Api(annotator).all(f"{name}s/{pk}/concordance/passages/", search="Herz")
        assert [len(one["target"]["spans"]) for one in listed] == [1, 0, 0, 0]


def test_a_project_counts_each_passage_of_its_works_in_use_once(
    client, translated, project, lead, pair
):
    create_pair(a=translated.a.version, b=translated.b.version, actor=lead, level="edu")
    other = translated_pair(project, lead, "Another", {"Herz": "beat"})
    page = follow(client, look_up(client, translated, "Herz"), "In all works of the project")
    assert counts(page) == {
        "German → English": {"heart": 2, "beat": 1, "head": 1, "not rendered": 2, UNLINKED: 2}
    }
    set_archived(work=other.work, actor=lead, archived=True)
    page = page_of(client, "project-concordance", project.pk, q="Herz")
    assert lines(page) == {"heart": 2, "head": 1, UNLINKED: 1}
    assert lines(look_up(client, other, "Herz"))["beat"] == 1
    add_versions(work=pair.work, actor=lead, sources=[source(ENGLISH, language="en")])
    page = page_of(client, "project-concordance", project.pk, q="Herz")
    assert "not aligned yet: Die Fähre" in said(page)


def test_a_second_translation_is_read_against_the_original(client, translated, lead, settings):
    second = source(ENGLISH.replace("His heart", "His soul"), siglum="F", language="en")
    (version,) = add_versions(work=translated.work, actor=lead, sources=[second])
    aligned(translated.b.version, version, lead, SAME_PLACES)
    settings.EMBEDDING_MODELS = ["some/model"]
    page = look_up(client, translated, "Herz")
    awaited = {"heart": 1, "head": 1, UNLINKED: 1, "word links still to come": 1}
    assert list(counts(page)) == ["D (German) → E (English)", "D (German) → F (English)"]
    assert counts(page)["D (German) → F (English)"] == awaited
    assert "The word links for 1 occurrence are still to come" in said(page)
    assert WordProposal.objects.waiting().exclude(wanted_at=None).count() == 1
    assert lines(
        look_up(client, translated, "head", show=[translated.a.version_id, version.pk])
    ) == {"HERZ": 1}


def test_a_long_passage_is_cut_around_its_marks(client, project, lead):
    sources = [
        source(f"Vorn {'la ' * 90}{word} {'la ' * 90}hinten.", language=language)
        for word, language in (("Herz", "de"), ("heart", "en"))
    ]
    work = create_work(project=project, actor=lead, title="Lang", sources=sources)
    pair = aligned(*work.versions.all(), lead, {(0, 0)})
    propose_words(pair, {"Herz": "heart"})
    client.force_login(lead)
    shown = [said(side) for side in look_up(client, pair, "Herz").xpath("//li/p[@lang]")]
    assert shown[1] == f"B … {'la ' * 54}heart {'la ' * 54}…"


def test_only_a_translation_has_the_tab(client, pair, project, lead):
    def offered(pair):
        pages = ("work", pair.work_id), ("work-overview", pair.work_id), ("pair", pair.pk)
        pages += (("people", project.pk),)
        return {"/concordance/" in client.get(reverse(n, args=[pk])).text for n, pk in pages}

    client.force_login(lead)
    assert offered(pair) == {False}
    assert "No translation is aligned here." in said(look_up(client, pair, "Kaffee"))
    without_model = translated_pair(project, lead, glossary=None)
    assert offered(without_model) == {True}
    assert "only with a language model" in said(look_up(client, without_model, "Herz"))


def test_the_page_helps_where_nothing_is_asked_or_found(
    client, translated, project, lead, monkeypatch
):
    assert "Herz heart · head" in said(look_up(client, translated, ""))
    assert "*erz* (7)" in said(look_up(client, translated, "erz"))
    assert "in another language" in said(look_up(client, translated, "Herz", **{"from": "en"}))
    for words in ("*", "?", "\0", "[", "x" * 5000):
        assert not counts(look_up(client, translated, words, only="x", page="x", without="\0"))
    assert "Signs have no renderings" in said(look_up(client, translated, "."))
    Equivalence.objects.create(project=project, actor=lead, one="Herzog", other="Fürst")
    assert lines(look_up(client, translated, "Fuͤrſt")) == {"duke": 1}
    monkeypatch.setattr(looking_up, "MOST_OCCURRENCES", 2)
    page = look_up(client, translated, "Herz")
    assert lines(page) == {"heart": 2}
    assert "occurrences are counted" in said(page)
    file = client.get(reverse("pair-concordance-export", args=[translated.pk]), {"q": "Herz"})
    assert "first%20occurrences" in file["Content-Disposition"]


def test_the_tables_hold_the_counts_and_keep_text_as_text(client, translated):
    def exported(**asked):
        url = reverse("pair-concordance-export", args=[translated.pk])
        return client.get(url, {"q": "Herz*"} | asked).content

    rows = list(csv.reader(io.StringIO(exported(format="csv").decode("utf-8-sig"))))
    assert [row[2:] for row in rows[:2]] == [
        ["Words", "Rendering", "Count", "By a person", "Rare", "Forms"],
        ["Herz (2), Herzen (1)", "heart", "3", "0", "", "heart (2), hearts (1)"],
    ]
    assert [row[3] for row in rows[2:]] == ["duke", "head", "[not rendered]", f"[{UNLINKED}]"]
    duke = {"rows": "passages", "rendering": "duke"}
    assert ";'=1+1 sagte der;Herzog;" in exported(format="csv-semicolon", **duke).decode()
    (_heads, row) = openpyxl.load_workbook(io.BytesIO(exported(format="xlsx", **duke))).active
    assert [cell.value for cell in row] == [
        *("Herzenssachen", "D", "E", "§ 6", "=1+1 sagte der", "Herzog", "."),
        *("duke", 1, None, "yes", "duke", "=1+1 said the duke."),
    ]
    assert row[4].data_type == "s"


def test_the_api_gives_the_same(translated, reader):
    api, path = Api(reader), f"projects/{translated.work.project_id}/concordance/"
    (table,) = api.get(path, search="Herz*", without="Herzog")["tables"]
    assert [
        (one["text"] or one["state"], one["count"], one["rare"]) for one in table["renderings"]
    ] == [
        ("heart", 3, False),
        ("head", 1, True),
        ("not-rendered", 1, False),
        ("unlinked", 1, False),
    ]
    (one,) = api.all(f"{path}passages/", search="Herz*", without="Herzog", only="rare")
    assert (one["form"], one["rendering"], one["place"]["cited"]) == ("HERZ", "head", "§ 4")
    assert one["target"] == {
        "version": translated.b.version_id,
        "segments": [4],
        "passage": "A head like mine.",
        "spans": [list(word(ENGLISH, "head")[0])],
    }
    assert b"E (English),D (German),head,HERZ,1" in api.get(
        f"works/{translated.work_id}/concordance/export/", search="head", format="csv"
    )
    api.get(path, expect=400)
