"""One search through the texts, notes and comments of many works."""

import random

from alignment._words import searchable
from alignment.reading import read
from annotations.catalogue import folded_texts
from annotations.catalogue.matching import Folded, Query
from annotations.catalogue.searching import search_works
from annotations.catalogue.tags import tag_works
from annotations.comments.writing import set_deleted
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.models import Role, Work
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import archive_version
from annotations.works.pairs import shared_layer
from annotations.works.storing import Source, create_work
from tests import texts
from tests.api.calling import Api
from tests.app.deciding import edit, work_of
from tests.app.test_catalogue import question
from tests.building import anchor, do, ends, member, source
from tests.studying import assign

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><div><head>Erstes Buch</head>
<pb n="7"/><p>Er ging uͤber die „große Straße“.<note place="foot">Über die Poſtſtraße.</note>
Dann kam er an.<note resp="#editor" type="editorial">Die STRASSE nach Wetzlar.</note></p>
</div></body></text></TEI>"""


def found(user, words, within="", **options):
    by_work = search_works(user, list(Work.objects.all()), Query(words, **options), within)
    return [hit for hits in by_work.values() for hit in hits[:]]


def test_a_hit_is_marked_as_it_was_written_wherever_folding_changes_lengths():
    chance = random.Random(0)
    words = ["Straße", "uͤber", "ﬁnden", "Waſ\xadſer", "„so“", "ΛΌΓΟΣ", "a\u0308", "שָׁלוֹם", "\xad"]
    text = "".join(chance.choice(words) + chance.choice([" ", "\n", " \n\n"]) for _ in range(900))
    folded = Folded(text)
    assert folded.form == searchable(text)
    for asked in ("STRASSE über", "finden wasser", '"so" λόγος', "ä", "שלום"):
        query = Query(asked)
        written = [text[slice(*folded.as_written(span))] for span in query.spans(folded)]
        assert len(written) == query.count(folded) > 3
        assert set(map(searchable, written)) == {searchable(asked)}
    assert Query("stras").excerpt("Die Straße\n dort") == ("Die ", "Straß", "e dort")
    assert Query("ende", whole=True).count(Folded("Ende, lebende Enden am ENDE")) == 2
    assert Query("(.*)").count(Folded("a (.*) b")) == 1


def test_texts_are_searched_with_their_notes_and_each_hit_leads_to_its_place(client, project, lead):
    sources = [Source(reading=read(TEI.encode(), "a.xml"), siglum="D1")]
    work = create_work(project=project, actor=lead, title="Werther", sources=sources)
    hits = found(lead, "strasse")
    assert [(hit.kind, hit.excerpt.found, hit.place) for hit in hits] == [
        ("text", "Straße", "D1, Erstes Buch, p. 7"),
        ("author-note", "ſtraße", "D1, Erstes Buch, p. 7"),
        ("editor-note", "STRASSE", "D1, Erstes Buch, p. 7"),
    ]
    assert hits[1].excerpt == ("Über die Poſt", "ſtraße", ".")
    client.force_login(lead)
    assert all('id="here"' in client.get(hit.url).text for hit in hits)
    [hit] = Api(lead).all("search/", words='über die\n"grosse', work=work.pk)
    assert work.versions.get().current_text().content[slice(*hit["span"])] == "uͤber die „große"


def test_the_search_follows_corrections_and_the_archive_even_without_room(pair, lead, monkeypatch):
    assert len(found(lead, "Blechkanne")) == 2
    correct_passage(version=pair.a.version, actor=lead, number=1, span=(4, 9), words="Barke")
    assert [hit.version for hit in found(lead, "barke")] == [pair.a.version]
    assert [hit.version for hit in found(lead, "die fähre")] == [pair.b.version]
    folded_texts.forget()
    monkeypatch.setattr(folded_texts, "MOST_CHARACTERS", len(texts.FIRST) + 5)
    assert len(found(lead, "Blechkanne")) == len(found(lead, "Blechkanne")) == 2
    assert len(folded_texts._kept) == 1
    archive_version(version=pair.b.version, actor=lead)
    assert found(lead, "die fähre") == []


def test_notes_and_comments_are_found_by_those_who_may_read_them(
    client, project, lead, annotator, reader, outsider
):
    work = work_of(project, lead)
    pair = work.pairs.with_versions().first()
    layer = shared_layer(pair=pair, actor=lead)
    do(layer, Note(anchor(layer, "b", 1), "Prüfen: <b>Nachen</b>"), lead)
    do(layer, Note(anchor(layer, "a", 0), "Prüfen: ersetzt"), lead)
    do(layer, Note(anchor(layer, "a", 0), "Erledigt"), lead)
    do(layer, Link(ends(layer, (0, 0))), annotator)
    do(layer, Classify(ends(layer, (0, 0)), note="Am Druck PRÜFEN"), annotator)
    edit(lead, work, "Kahn", note="Bitte pruͤfen")
    question(work, annotator, "Wer kann das prüfen?")
    gone = question(work, lead, "Nicht prüfen").comments.get()
    set_deleted(comment=gone, actor=lead, deleted=True)

    hits = found(lead, "prüfen")
    assert [(hit.kind, hit.author) for hit in hits] == [
        ("comment", "annotator"),
        ("segment-note", "lead"),
        ("link-note", "annotator"),
        ("variant-note", "lead"),
    ]
    assert found(reader, "prüfen") == hits and found(outsider, "e") == []
    assert (found(lead, "prüfen", "comments"), found(lead, "prüfen", "notes")) == (
        hits[:1],
        hits[1:],
    )
    client.force_login(reader)
    assert [client.get(hit.url, follow=True).status_code for hit in hits] == [200] * 4
    assert "<mark>Prüfen</mark>: &lt;b&gt;Nachen" in client.get("/search/?words=prüfen").text

    blind = member(project, "blind", Role.LEAD)
    own, theirs = assign(pair, lead, blind), assign(pair, lead, annotator)
    for one in (own, theirs):
        do(one, Note(anchor(one, "a", 2), f"Prüfen, sagt {one.author}"))
    assert [hit.excerpt.after for hit in found(blind, "prüfen")] == [", sagt blind"]


def test_many_hits_are_shown_work_by_work_within_the_filters(client, project, lead):
    long, short = (
        create_work(project=project, actor=lead, title=title, sources=[source(texts.numbered(n))])
        for title, n in (("Lang", 120), ("Kurz", 2))
    )
    question(long, lead, "Welche Nummer?")
    tag_works(works=[long], actor=lead, add=["Roman"])
    client.force_login(lead)

    def page(**more):
        return client.get("/search/", {"words": "nummer"} | more).text

    assert "123 hits" in page() and page().count("<mark>") == 6
    assert "Welche <mark>" in page() and "All 121 hits in this work" in page()
    assert short.title not in page(tag="roman")
    last = page(work=long.pk, page=3)
    assert last.count("<mark>") == 21 and "<mark>Nummer</mark> 100 steht" in last
    assert "<mark>" not in page(words=" \xad") + page(work="x", page="x", words="\0")
    assert Api(lead).get("search/", words="nummer", sort="title", page_size=3)["count"] == 123
