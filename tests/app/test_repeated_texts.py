"""The same text never comes twice without a word, and complete TEI files are not glued together."""

import pytest
from django.urls import reverse

from annotations.models import Version, Work
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import archive_version
from tests import texts
from tests.api.calling import Api
from tests.source_files import apparatus, file, page_xml, tei

TEXT = "Die Fähre legte ab. Niemand winkte."
DOCUMENTS = {f"{n}.xml": tei(f"<p>Die Fähre legte um {n} Uhr ab.</p>") for n in (1, 2, 3)}


@pytest.fixture
def client(client, lead, project):
    client.force_login(lead)
    return client


def files(named):
    return [file(*one) for one in named.items()]


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (lambda: {"b-file": file("druck.txt", TEXT.encode())}, "“druck” was given twice"),
        (lambda: {"b-file": file("kopie.txt", TEXT.encode("utf-16"))}, "“druck” and “kopie”"),
        (lambda: {"b-file": file("tei.xml", tei(f"<p>{TEXT}</p>"))}, "“druck” and “tei”"),
        (lambda: {"b-text": TEXT.replace(". ", ".\n\n")}, "“druck” and “pasted text”"),
    ],
)
def test_the_same_text_twice_is_stored_only_once_it_is_confirmed(client, second, said):
    def send(**more):
        return client.post("/new/", {"a-file": file("druck.txt", TEXT.encode())} | second() | more)

    assert said in send().content.decode()
    assert not Work.objects.exists()
    assert send(**{"b-same": "on"}).status_code == 302
    assert Version.objects.count() == 2


def test_two_witnesses_of_one_file_are_no_repetition(client):
    given = {f"{side}-file": file("edition.xml", apparatus("xy")) for side in "ab"}
    assert client.post("/new/", given | {"a-witness": "x", "b-witness": "y"}).status_code == 302


def test_a_version_that_the_work_has_is_named_even_if_corrected_or_archived(client, pair, lead):
    url, version = reverse("new-version", args=[pair.work_id]), pair.b.version
    correct_passage(version=version, actor=lead, number=1, span=(0, 3), words="Xyz")
    assert "same text as the version B" in client.post(url, {"a-text": texts.SECOND}).text
    archive_version(version=version, actor=lead)
    assert "the archived version B" in client.post(url, {"a-text": texts.SECOND}).text
    answer = Api(lead).post(f"works/{pair.work_id}/versions/", text=texts.FIRST)
    assert answer["notices"] == ["“pasted text” has the same text as the version A."]


def test_comparing_the_same_two_texts_again_names_the_earlier_work(client, pair):
    answer = client.post("/new/", {"a-text": texts.SECOND, "b-text": texts.FIRST}, follow=True)
    assert "with its own links: “Die Fähre”" in answer.text


def test_a_page_that_is_there_twice_is_named(lead):
    pages = {"1.xml": page_xml("Eins."), "2.xml": page_xml("Zwei."), "3.xml": page_xml("Eins.")}
    assert "is a copy of “1.xml”" in Api(lead).post("previews/", file=pages)["notices"][-1]


def test_complete_tei_files_become_versions_of_their_own(client, pair):
    client.post("/new/", {"a-file": files(DOCUMENTS)})
    made = Work.objects.latest("pk").versions.all()
    assert [(one.siglum, one.uploads.get().name) for one in made] == [(n[0], n) for n in DOCUMENTS]
    client.post(reverse("new-version", args=[pair.work_id]), {"a-file": files(DOCUMENTS)})
    assert pair.work.versions.count() == 5


def test_the_api_joins_them_with_a_notice_unless_it_is_told_to_take_them_apart(pair, lead):
    api, path = Api(lead), f"works/{pair.work_id}/versions/"
    joined = api.post(path, file=DOCUMENTS)
    assert len(joined["versions"]) == 1 and "complete TEI documents" in joined["notices"][0]
    offered = api.post("previews/", file=DOCUMENTS)["variants"]
    assert len(api.post(path, file=DOCUMENTS, variants=offered)["versions"]) == 3


def test_files_that_are_no_pages_become_versions_with_sigla_from_their_names(client, pair):
    named = {
        f"faehre-{year}.txt": f"Die Fähre fuhr {year}.".encode() for year in (1901, 1902, 1903)
    }
    client.post("/new/", {"a-file": files(named), "b-text": "Die Fähre fuhr nie."})
    made = Work.objects.latest("pk").versions.all()
    assert [one.siglum for one in made] == ["1901", "1902", "1903", "A"]
    assert made[1].current_text().content == "Die Fähre fuhr 1902."
    answer = client.post("/new/", {"a-file": files(named | {"leer.txt": b""})})
    assert answer.text.count("leer.txt") == 1 and Work.objects.latest("pk") == made[0].work


@pytest.mark.parametrize(
    ("names", "sigla", "title"),
    [
        ("Fa\u0308hre (1901).txt|fähre_1902.txt|FÄHRE1903.TXT", "1901 1902 1903", "Fähre (1901)"),
        ("Hs Mu\u0308nchen.txt|Hs Zürich.txt|Hs Mu114.txt", "München Zürich Mu114", "Hs München"),
        ("Brief.md|Brief.txt|Brief.text", "A B C", "Brief.md"),
    ],
)
def test_sigla_and_titles_follow_names_as_people_have_them(client, pair, names, sigla, title):
    named = {name: f"Um {n} Uhr ab.".encode() for n, name in enumerate(names.split("|"))}
    client.post("/new/", {"a-file": files(named)})
    made = Work.objects.latest("pk").versions.all()
    assert ([one.siglum for one in made], made[0].title) == (sigla.split(), title)


def test_a_tei_document_does_not_push_out_the_texts_beside_it_but_only_pictures(client, pair):
    one = dict([*DOCUMENTS.items()][:1])
    client.post(
        "/new/", {"a-file": files(one | {"X.txt": b"Es regnete.", "Y.md": b"Es schneite."})}
    )
    made = Work.objects.latest("pk").versions.all()
    assert [one.current_text().content for one in made[1:]] == ["Es regnete.", "Es schneite."]
    client.post(
        "/new/", {"a-file": files(one | {"1r.png": b"\x89PNG\r\n\x1a\n\0"}), "b-text": "Nie."}
    )
    assert Work.objects.latest("pk").versions.count() == 2


def test_the_preview_says_why_the_last_of_31_files_is_not_ticked(client, pair):
    named = {f"{n}.txt": f"Um {n} Uhr ab.".encode() for n in range(31)}
    preview = client.post(reverse("preview", args=["a"]), {"a-file": files(named)}).text
    assert "up to 30 versions" in preview and preview.count("data-usual") == 30
