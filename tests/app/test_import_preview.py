"""The form for new versions, from the upload over the preview to the pairs."""

import io
import zipfile
from datetime import timedelta
from string import ascii_letters

import pytest
from django.core.files.uploadedfile import InMemoryUploadedFile
from django.utils import timezone

from annotations.imports.pending_uploads import contents_of
from annotations.models import Pair, Version, Work
from annotations.models.imports import PendingUpload
from annotations.refusals import Refused
from annotations.works.arranging import arrange_work
from tests import texts
from tests.source_files import MANUSCRIPT, PRINT, apparatus, file, page_xml


@pytest.fixture(autouse=True)
def signed_in(client, lead, project):
    client.force_login(lead)


def upload(client, content, name="text.xml"):
    return client.post("/uploads/", {"file": file(name, content)}).json()["key"]


def send(client, url, **fields):
    """`a_chapter=2` stands for the field "a-chapter"."""
    given = {name.replace("_", "-", 1): value for name, value in fields.items()}
    return client.post(url, given, headers={"HX-Request": "true"})


def stored():
    return {version.siglum: version.current_text().content for version in Version.objects.all()}


def test_the_preview_shows_the_text_what_was_found_and_what_was_left_out(client):
    page = send(client, "/previews/a/", a_upload=upload(client, PRINT)).text
    for shown in ("TEI · UTF-8 · German", "Landvermesser", "3 pages", "Not in the running text"):
        assert shown in page
    assert "Um sechs &lt;b&gt;Uhr." in page
    assert "<b>" not in page
    assert not Work.objects.exists()


def test_a_choice_needs_no_second_upload_and_is_what_gets_stored(client):
    words = "Die Fähre lag am großen Fluß, und die Gäste saßen müde im Café."
    key = upload(client, words.encode("cp1252"), "alt.txt")
    assert words in send(client, "/previews/a/", a_upload=key).text
    assert "Cafй" in send(client, "/previews/a/", a_upload=key, a_encoding="cp1251").text
    send(client, "/new/", a_upload=key, a_encoding="cp1251", a_language="ru", b_text="Ein Haus.")
    assert stored() == {"A": words.encode("cp1252").decode("cp1251"), "B": "Ein Haus."}
    assert Version.objects.get(siglum="A").language == "ru"
    assert not PendingUpload.objects.exists()


def test_a_choice_that_fails_leaves_the_preview_so_that_it_can_be_taken_back(client):
    key = upload(client, "Ein Café.".encode("cp1252"), "alt.txt")
    answer = send(client, "/previews/a/", a_upload=key, a_encoding="utf-8")
    assert answer["HX-Reswap"] == "none"
    assert "alt.txt: The file is not in the encoding" in answer.text


@pytest.mark.parametrize(
    ("part", "begins", "ends"),
    [
        ({"a_chapter": 2}, "Im Dorf", "Brücke."),
        ({"a_first_page": "8", "a_last_page": "8"}, "die Gäste", "Kaffee."),
        ({"a_first_words": "Seine  Tochter", "a_last_words": "Stangen."}, "Seine", "Stangen."),
        ({"a_chapter": 1, "a_last_words": "Gäste."}, "Am Ufer", "Gäste."),
    ],
)
def test_only_a_chapter_or_a_range_is_taken(client, part, begins, ends):
    send(client, "/new/", a_upload=upload(client, PRINT), b_text=texts.FIRST, **part)
    running = stored()["A"].removesuffix("\n\nUm sechs <b>Uhr.")
    assert running.startswith(begins)
    assert running.endswith(ends)


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"a_chapter": 9}, "no chapter 9"),
        ({"a_first_words": "Zeppelin"}, "“Zeppelin” are not in"),
        ({"a_state": "middle"}, "no value of the option"),
        ({"a_text": "Noch ein Text."}, "both a file and a pasted text"),
    ],
)
def test_a_choice_that_makes_no_sense_stores_nothing(client, choice, message):
    answer = send(client, "/new/", a_upload=upload(client, PRINT), b_text=texts.FIRST, **choice)
    assert message in answer.text
    assert not Work.objects.exists()


def test_one_file_with_an_apparatus_gives_its_ticked_witnesses_as_a_chain(client):
    key = upload(client, apparatus("wxyz"))
    ticked = ["witness:w", "witness:y", "witness:z"]
    answer = send(client, "/new/", a_upload=key, a_variants=ticked, a_chapter=1)
    assert [text.split()[5] for text in stored().values()] == ["1", "3", "4"]
    assert not any("Abend" in text for text in stored().values())
    assert [str(pair) for pair in Pair.objects.all()] == ["w ↔ y", "y ↔ z"]
    assert answer["HX-Redirect"] == Work.objects.get(title="Die Fähre").get_absolute_url()


def test_a_chapter_is_not_taken_by_number_from_a_witness_that_counts_differently(client):
    extra = '<app><rdg wit="#y"><div><head>Mittag</head><p>Es regnete.</p></div></rdg></app>'
    key = upload(client, apparatus("xy", extra))
    answer = send(client, "/new/", a_upload=key, a_variants=["witness:x", "witness:y"], a_chapter=2)
    assert "y: This version has other chapters" in answer.text


def test_of_31_witnesses_30_are_offered_and_31_are_refused(client):
    key = upload(client, apparatus(sigla := ascii_letters[:31]))
    assert send(client, "/previews/a/", a_upload=key).text.count("data-usual") == 30
    answer = send(client, "/new/", a_upload=key, a_variants=[f"witness:{s}" for s in sigla])
    assert "no more than 30" in answer.text
    assert not Work.objects.exists()


@pytest.mark.parametrize(
    ("sigla", "pairs"), [("abcdef", "ab bc cd de ef"), ("abcdefg", "ab ac ad ae af ag")]
)
def test_a_few_versions_form_a_chain_and_many_get_a_base_text(client, sigla, pairs):
    key = upload(client, apparatus(sigla))
    send(client, "/new/", a_upload=key, a_variants=[f"witness:{s}" for s in sigla])
    assert [str(pair).replace(" ↔ ", "") for pair in Pair.objects.all()] == pairs.split()


def test_many_witnesses_that_are_added_to_one_pair_meet_its_first_version(client, pair):
    key, url = upload(client, apparatus("vwxyz")), f"/works/{pair.work_id}/versions/new/"
    send(client, url, a_upload=key, a_variants=[f"witness:{s}" for s in "vwxyz"])
    assert [pair.a.version.siglum for pair in Pair.objects.all()] == ["A"] * 6


def test_a_manuscript_alone_gives_its_two_states_even_without_scripts(client):
    answer = client.post("/new/", {"a-file": file("heft.xml", MANUSCRIPT)})
    assert [text.split()[4] for text in stored().values()] == ["Holz", "Stahl"]
    assert Version.objects.first().title == "heft, first state"
    assert answer.url == Pair.objects.get().get_absolute_url()


def test_one_ordinary_file_is_not_enough_and_stays_on_the_server(client):
    answer = send(client, "/new/", a_upload=upload(client, PRINT))
    assert "Choose a file" in answer.text.partition("b-errors")[2]
    assert PendingUpload.objects.exists()


def test_added_witnesses_keep_clear_of_the_works_sigla_and_meet_its_base_text(client, lead, pair):
    a, b = pair.work.versions.all()
    arrange_work(work=pair.work, actor=lead, order=[a, b], base=a, level="sentence")
    key, url = upload(client, apparatus("AC")), f"/works/{pair.work_id}/versions/new/"
    send(client, url, a_upload=key, a_variants=["witness:A", "witness:C"])
    assert [str(pair) for pair in Pair.objects.all()] == ["A ↔ B", "A ↔ D", "A ↔ C"]
    assert Version.objects.get(siglum="D").title == "Druck A"


def test_versions_that_do_not_all_fit_into_a_work_are_not_added(client, pair):
    sigla = ascii_letters[:29]
    key, url = upload(client, apparatus(sigla)), f"/works/{pair.work_id}/versions/new/"
    answer = send(client, url, a_upload=key, a_variants=[f"witness:{s}" for s in sigla])
    assert "up to 30 versions" in answer.text
    assert Version.objects.count() == 2


def test_pages_sent_in_several_requests_are_one_version_and_come_back_unchanged(client):
    pages = {"blatt10.xml": page_xml("fahrt begann."), "blatt2.xml": page_xml("Die Über-")}
    key = upload(client, pages["blatt10.xml"], "blatt10.xml")
    client.post(f"/uploads/{key}/", {"file": file("blatt2.xml", pages["blatt2.xml"])})
    send(client, "/new/", a_upload=key, b_upload=upload(client, PRINT, "druck.xml"))
    a, b = Version.objects.all()
    assert (a.title, stored()["A"]) == ("blatt", "Die Überfahrt begann.")
    packed = zipfile.ZipFile(io.BytesIO(client.get(f"/versions/{a.pk}/file/").content))
    assert {name: packed.read(name) for name in packed.namelist()} == pages
    single = client.get(f"/versions/{b.pk}/file/")
    assert single.content == PRINT
    assert single["Content-Disposition"] == 'attachment; filename="druck.xml"'


def test_oversized_files_are_refused_unread():
    def unreadable(megabytes):
        return InMemoryUploadedFile(None, "file", "dick.pdf", None, megabytes * 10**6, None)

    with pytest.raises(ValueError, match=r"dick\.pdf: The file is larger than 50 MB"):
        contents_of([unreadable(1), unreadable(51)])
    with pytest.raises(Refused, match="250 MB in all"):
        contents_of([unreadable(45)] * 6)


def test_an_upload_is_its_owners_alone(client, annotator):
    key = upload(client, PRINT)
    client.force_login(annotator)
    assert "no longer on the server" in send(client, "/previews/a/", a_upload=key).text
    assert client.post(f"/uploads/{key}/", {"file": file("x.xml", PRINT)}).status_code == 422


def test_abandoned_uploads_are_cleared_away(client):
    upload(client, PRINT)
    PendingUpload.objects.update(created_at=timezone.now() - timedelta(days=3))
    key = upload(client, MANUSCRIPT)
    assert str(PendingUpload.objects.get().pk) == key
