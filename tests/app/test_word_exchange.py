"""Word links on their way out of the app, and back in."""

import io
import json
import re
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from lxml import html

from alignment.exchange import read
from annotations.exports.background import refusal_of
from annotations.exports.comparisons import comparison_file
from annotations.exports.word_links import WITH_WORDS
from annotations.layers.commands.linking import Link, Reject
from annotations.layers.commands.undoing import Undo
from annotations.layers.commands.words import DecideWords
from annotations.layers.word_decisions import word_decisions_of
from annotations.models import Layer, Pair, Work
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_text
from annotations.works.pairs import own_layer
from annotations.works.storing import create_work
from tests.api.calling import Api
from tests.app.three import aligned, page_of, said
from tests.building import do, ends, fresh, source
from tests.engine.test_exchange_words import worded
from tests.exporting import started
from tests.linking_words import propose_words
from tests.studying import assign, carried_out

GERMAN = "Ach 😀, mein Herz ist schwer. Die Gartentür steht offen, wie du längst weißt."
ENGLISH = "My head is heavy. The garden door is open."
GLOSSARY = {"mein": "My", "ist": "is", "schwer": "heavy", "Die": "The", "offen": "open"}
DECISIONS = [
    ("link", "Herz", "head"),
    ("unlinked", "Ach 😀", ""),
    ("link", "Gartentür", "garden door"),
    ("no-counterpart", "wie du längst weißt", ""),
    ("dismissed", "steht", ""),
]


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


def translated(project, lead, *, is_turned=False):
    sources = [source(GERMAN, siglum="DE"), source(ENGLISH, siglum="EN", language="en")]
    work = create_work(project=project, actor=lead, title="Herz", sources=sources)
    a, b = list(work.versions.all())[:: -1 if is_turned else 1]
    return aligned(a, b, lead, {(0, 0), (1, 1)})


def spans(text, words):
    return [(text.index(word), text.index(word) + len(word)) for word in words.split()]


@pytest.fixture
def decided(project, lead):
    pair = translated(project, lead)
    propose_words(pair, GLOSSARY)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 0))))
    for kind, a, b in DECISIONS:
        do(layer, DecideWords(kind, spans(GERMAN, a), spans(ENGLISH, b)))
    return pair


def exported(user, subject, format="jsonl", words="usual"):
    return comparison_file(Comparison(user, subject, ViewChoices()), format, words).content


def words_in(content):
    (edition,) = read([("file", content)]).editions
    return worded(*edition.versions, edition.pairs[0])


def upload(client, url, content, **fields):
    files = [SimpleUploadedFile("file", content)]
    return client.post(url, {"files": files, **fields}, follow=True).text


@pytest.mark.parametrize("format", ["jsonl", "tei"])
def test_a_new_work_has_the_proposals_and_the_decisions_apart(client, decided, lead, format):
    content = exported(lead, decided, format)
    links, decisions = words_in(content)
    assert [one[:3] for one in decisions] == DECISIONS
    assert {("mein", "My", "proposal", 0.95), ("Herz", "head", "single", None)} < {*links}

    upload(client, reverse("import-work", args=[decided.work.project_id]), content)
    work = Work.objects.latest("pk")
    again = words_in(exported(lead, work, format))
    assert work != decided.work
    assert json.dumps(again) == json.dumps([links, decisions]).replace("single", "imported")
    do(work.pairs.get().layers.get(kind="shared"), Undo())
    links, decisions = words_in(exported(lead, work))
    assert not decisions and {one[2] for one in links} == {"proposal"}


def test_a_layer_fits_a_corrected_pair_in_the_other_order(client, decided, project, lead):
    other = translated(project, lead, is_turned=True)
    content = GERMAN.replace("Ach", "O, ach").replace("Gartentür", "Gartenthür")
    correct_text(version=other.b.version, actor=lead, number=1, content=content)
    url = reverse("import-links", args=[other.pk])
    answer = upload(client, url, exported(lead, decided, "tei"), kind="layer")
    assert "Decisions on words imported: 5." in answer
    assert "Proposed word links that were left out: 7." in answer

    client.post(reverse("take-over", args=[Layer.objects.get(kind="imported").pk]))
    other = Pair.objects.with_versions().get(pk=other.pk)
    assert [one[:3] for one in words_in(exported(lead, other))[1]] == [
        (kind, b, a.replace("Ach", "ach").replace("tür", "thür")) for kind, a, b in DECISIONS
    ]
    own = other.layers.get(kind="shared")
    do(own, Undo())
    assert not word_decisions_of(fresh(own))


def test_a_run_brings_all_word_links_as_proposals(decided, project, lead):
    other, api = translated(project, lead), Api(lead)
    file = {"words.jsonl": exported(lead, decided)}
    api.post(f"pairs/{other.pk}/imports/", file=file, kind="scored", expect=201)
    assert words_in(exported(lead, other)) == ([], [])
    answer = api.post(f"pairs/{other.pk}/imports/", file=file, kind="run", expect=201)
    links, decisions = words_in(exported(lead, other))
    assert (answer["word_proposals"], answer["word_decisions"], decisions) == (len(links), 0, [])
    assert ("Herz", "head", "proposal", None) in links


def test_a_few_links_of_people_displace_no_proposals(decided, lead):
    before = words_in(exported(lead, decided))
    file = {"words.jsonl": exported(lead, decided, words="decided")}
    answer = Api(lead).post(f"pairs/{decided.pk}/imports/", file=file, kind="run", expect=201)
    assert answer["word_proposals"] == 0 and "import it as a layer" in str(answer["notices"])
    assert words_in(exported(lead, decided)) == before


def test_the_page_counts_the_decisions_that_no_file_can_hold(client, decided, lead):
    def left_out():
        page = page_of(client, "choose-export", decided.pk, base=decided.b.version_id)
        return re.findall(r"no longer in one linked passage: (\d+)", said(page))

    assert left_out() == []
    correct_text(
        version=decided.a.version, actor=lead, number=1, content=GERMAN.replace("Herz ", "")
    )
    assert left_out() == ["1"] * len(WITH_WORDS)
    layer = fresh(own_layer(pair=decided, actor=lead))
    do(layer, Reject(ends(layer, (1, 1))))
    assert left_out() == ["4"] * len(WITH_WORDS)
    assert [one[:3] for one in words_in(exported(lead, layer.pair))[1]] == DECISIONS[1:2]


def test_the_page_offers_peoples_links_alone_and_names_what_others_lack(client, decided):
    page = page_of(client, "choose-export", decided.pk, words="decided")
    assert page.xpath("//*[@id='word-choice']/*[@selected]/@value") == ["decided"]
    rows = {row.xpath(".//a/@href")[-1]: said(row) for row in page.find_class("format")}
    urls = {url.split("/")[-2]: url for url in rows}
    assert "Links between words are left out" in rows[urls["xlsx"]]
    assert "Links between words" not in rows[urls["tei"]]
    with zipfile.ZipFile(io.BytesIO(client.get(urls["pharaoh-zip"]).content)) as archive:
        assert archive.read("DE.EN.align") == b"4-1\n1-1 1-2\n"


def test_one_language_has_no_word_links_unless_they_are_made_or_asked_for(client, pair, layer):
    page, lead = page_of(client, "choose-export", pair.pk), layer.annotator
    assert not page.xpath("//*[@id='word-choice']") and "between words" not in said(page)
    assert b"word_" not in exported(lead, pair)
    assert len(words_in(exported(lead, pair, words="all"))[0]) > 20

    line = json.loads(exported(lead, pair, words="all"))
    first = line["word_links"][0]
    do(layer, DecideWords("link", [tuple(first[:2])], [tuple(first[2:4])]))
    assert json.loads(exported(lead, pair))["word_links"] == [[*first[:4], "single", None]]
    assert page_of(client, "choose-export", pair.pk).xpath("//*[@id='word-choice']")


def test_a_file_says_that_proposals_are_yet_to_come(client, project, lead, settings, tmp_path):
    settings.EMBEDDING_MODELS = [str(tmp_path)]
    pair, api = translated(project, lead), Api(lead)
    at_once = client.get(reverse("export", args=[pair.pk, "jsonl"]))
    assert "Herz DE-EN (word links incomplete).jsonl" in at_once["Content-Disposition"]
    assert "so far: 2 of 2" in str(api.get(f"pairs/{pair.pk}/export/formats/"))
    refusal = api.get(f"pairs/{pair.pk}/export/", format="pharaoh-zip", expect=422)
    assert "Passages to come: 2" in str(refusal)
    waiting = page_of(client, "choose-export", pair.pk).xpath("//@formaction")
    assert {url.split("/")[-2] for url in waiting} == {*WITH_WORDS, "html", "docx"}
    assert "incomplete" in carried_out(started(pair, lead, "jsonl")).name

    propose_words(pair, GLOSSARY)
    assert carried_out(started(pair, lead, "jsonl")).name == "Herz DE-EN.jsonl"


def test_a_worker_links_the_words_that_its_export_awaits(project, lead, real_model):
    pair = translated(project, lead)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, DecideWords("link", spans(GERMAN, "Herz"), spans(ENGLISH, "head")))
    export = started(pair, lead, "tei")
    do(layer, DecideWords("unlinked", spans(GERMAN, "offen"), []))
    content = bytes(carried_out(export).content.file)
    links = {one[:3] for one in words_in(content)[0]}
    assert {("offen", "open", "proposal"), ("Herz", "head", "single")} < links
    do(layer, Undo())
    assert (export.name, content) == ("Herz DE-EN.xml", exported(lead, pair, "tei"))


def test_a_blind_annotator_exports_and_fetches_no_word_links(decided, lead, annotator):
    earlier = carried_out(started(decided, annotator, "tei"))
    assert words_in(bytes(earlier.content.file))[0]
    layer = assign(decided, lead, annotator)
    do(layer, Link(ends(layer, (0, 0), (1, 1))))
    assert "no longer shown to you" in refusal_of(annotator, earlier)
    assert b"word_" not in exported(annotator, decided, words="all")
    assert b"<del>" not in exported(annotator, decided, "html").partition(b"<main>")[2]


def test_a_reading_export_marks_what_the_translation_drops(decided, lead):
    export = carried_out(started(decided, lead, "html"))
    page = html.fromstring(bytes(export.content.file).decode())
    assert page.xpath("//main//del/text()") == ["wie du längst weißt"]
    assert "words dropped" in said(page.xpath("//main")[0])
    with zipfile.ZipFile(io.BytesIO(exported(lead, decided, "docx"))) as archive:
        assert archive.read("word/document.xml").count(b'"Dropped"') == 2
