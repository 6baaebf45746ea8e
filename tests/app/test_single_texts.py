"""A work of one text, and an alignment that is dropped where texts are expected."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from lxml import html

from alignment.exchange import FORMATS
from alignment.exchange._archive import packed
from annotations.imports import uploads
from annotations.models import Pair, Role, Work
from annotations.models.imports import PendingUpload
from annotations.people.accounts import create_project
from annotations.works.storing import create_work
from tests import source_files, texts
from tests.api.calling import Api
from tests.api.scene import TMX
from tests.building import member, source

LETTERS = {"brief-1.txt": texts.FIRST.encode(), "brief-2.txt": texts.SECOND.encode()}


@pytest.fixture(autouse=True)
def signed_in(client, project, lead):
    client.force_login(lead)


def files(named):
    return [SimpleUploadedFile(name, content) for name, content in named.items()]


def test_each_file_becomes_a_work_in_the_chosen_project(client, lead, outsider):
    letters, foreign = (create_project(actor=one, name="Briefe") for one in (lead, outsider))
    sent = {"t-file": files(LETTERS), "project": foreign.pk}
    assert "Choose a project that you lead." in client.post(reverse("new-texts"), sent).text
    sent = {"t-file": files(LETTERS | {"leer.txt": b" "}), "project": letters.pk}
    assert "leer.txt" in client.post(reverse("new-texts"), sent).text
    assert not Work.objects.exists()
    client.post(reverse("new-texts"), {"t-file": files(LETTERS), "project": letters.pk})
    made = [(one.title, one.versions.get().siglum) for one in letters.works.order_by("pk")]
    assert made == [("Brief 1", "A"), ("Brief 2", "A")]


def letters_in_tei(count):
    tei = source_files.PRINT
    return {f"brief-{n}.xml": tei.replace(b"Stangen", b"%d Latten" % n) for n in range(count)}


def test_more_letters_than_a_work_has_versions_are_never_joined(client, project, lead, monkeypatch):
    letters = letters_in_tei(31) | {"notiz.txt": b"Eine Notiz."}
    key = client.post(reverse("upload"), {"file": files(letters)}).json()["key"]
    preview = html.fromstring(client.post(reverse("preview", args=["t"]), {"t-upload": key}).text)
    ticked = preview.xpath("//input[@data-usual]/@value")
    assert (len(ticked), preview.find_class("warning")) == (32, [])
    client.post(reverse("new-texts"), {"t-upload": key, "t-variants": ticked})
    assert project.works.count() == 32

    monkeypatch.setattr(uploads, "MOST_TEXTS", 2)
    answer = client.post(reverse("new-texts"), {"t-file": files(letters_in_tei(3))})
    assert "Up to 2 texts" in answer.text
    Api(lead).post(f"projects/{project.pk}/texts/", file=letters_in_tei(3), expect=422)
    assert project.works.count() == 32


def test_texts_that_the_project_has_are_added_again_only_if_that_is_meant(client, project):
    client.post(reverse("new-texts"), {"t-file": files(LETTERS)})
    more = LETTERS | {"brief-3.txt": b"Neu."}
    asked = client.post(reverse("new-texts"), {"t-file": files(more)}).text
    assert "The project has the text of “brief-1”, “brief-2” already." in asked
    assert project.works.count() == 2
    client.post(reverse("new-texts"), {"t-file": files(more), "t-same": "on"})
    assert project.works.count() == 5


def test_new_works_go_where_the_list_or_the_last_one_points(client, project, lead, annotator):
    def offered(address):
        page = html.fromstring(client.get(address).text)
        return page.xpath("//select[@name='project']/option[@selected]/text()")

    def offered_everywhere():
        return [offered(reverse(name)) for name in ("new-comparison", "new-texts", "import-work")]

    edition = create_project(actor=lead, name="Briefe")
    assert offered_everywhere() == [["Briefe"]] * 3
    client.post(reverse("new-texts"), {"t-text": "Ja.", "project": project.pk})
    assert offered_everywhere() == [[project.name]] * 3
    listed = reverse("home", query={"project": edition.pk})
    assert offered(listed) == ["Briefe"]
    buttons = html.fromstring(client.get(listed).text).xpath("//*[@id='adding']/a/@href")
    assert list(map(offered, buttons)) == [["Briefe"]] * 2
    sent = {"files": files({"a.tmx": TMX}), "project": edition.pk}
    client.post(reverse("import-work", args=[project.pk]), sent)
    assert (project.works.count(), edition.works.count()) == (1, 1)

    client.force_login(member(edition, "second", Role.LEAD))
    assert offered_everywhere() == [["Briefe"]] * 3
    client.force_login(annotator)
    assert f"Only leads add works to {project.name}." in client.get(reverse("new-texts")).text


def test_a_lone_editor_is_asked_for_no_project(client):
    for name in ("new-comparison", "new-texts", "import-work"):
        assert "roject" not in html.fromstring(client.get(reverse(name)).text).text_content()


def test_complete_tei_documents_of_one_title_are_told_apart(client, project):
    other = source_files.PRINT.replace(b"Stangen", b"Latten")
    sent = {"t-file": files({"an-a.xml": source_files.PRINT, "an-b.xml": other})}
    client.post(reverse("new-texts"), sent)
    first, second = project.works.order_by("pk").values_list("title", flat=True)
    assert first != second


def test_a_single_text_has_no_dead_end_and_gets_a_second_version(client):
    assert "Add the one text" in client.post(reverse("new-comparison"), {"a-text": "Ja."}).text
    sent = {"b-text": texts.FIRST, "as": "text", "title": "Essay"}
    address = client.post(reverse("new-comparison"), sent).url
    work = Work.objects.get(title="Essay")
    tabs = html.fromstring(client.get(address).text).xpath("//nav[@class='tabs']/a/@href")
    pages = [html.fromstring(client.get(one).text) for one in tabs]
    assert [one.xpath("//nav[@class='tabs']/a[@aria-current]/@href") for one in pages] == [
        [one] for one in tabs
    ]
    for link in pages[-1].xpath("//*[@class='format']/a/@href"):
        assert client.get(link).status_code == 200
    for name in ("synopsis", "apparatus", "variants", "overview", "concordance", "contradictions"):
        assert "has a single text" in client.get(reverse(f"work-{name}", args=[work.pk])).text
    added = client.post(reverse("new-version", args=[work.pk]), {"a-text": texts.SECOND})
    assert added.url == Pair.objects.get(work=work).get_absolute_url()


def test_the_words_between_two_offsets_are_marked_and_no_others(client, project, lead):
    text = "Erst dies. Dann <das> hier.\n\nUnd mehr. Zuletzt jenes."
    version = create_work(project=project, actor=lead, title="T", sources=[source(text)])
    address = version.versions.get().get_absolute_url()

    def shown(**query):
        page = html.fromstring(client.get(address, query).text)
        (here,) = page.xpath("//*[@id='here']")
        return here.tag, [mark.text_content() for mark in page.iter("mark")]

    assert shown(at=11, to=27) == ("mark", ["Dann <das> hier."])
    assert shown(at=11, to=38) == ("mark", ["Dann <das> hier.", "Und mehr."])
    assert shown(at=11) == shown(at=11, to=3) == shown(at=999, to=1000) == ("div", [])


@pytest.mark.parametrize("format", ["tmx", "jsonl", "xlsx", "intertext-zip", "vecalign-zip"])
def test_an_alignment_given_as_a_version_is_imported_from_there(client, pair, format):
    exported = client.get(reverse("export", args=[pair.pk, format])).content
    sent = {"a-file": files({f"alt.{FORMATS[format].extension}": exported}), "title": "Wieder"}
    address = client.post(reverse("new-comparison"), sent).url
    page = html.fromstring(client.get(address).text)
    assert page.xpath("//input[@name='title']/@value") == ["Wieder"]
    client.post(address, {"title": "Wieder"})
    assert Work.objects.get(title="Wieder").pairs.get().runs.get().proposals.exists()
    assert not PendingUpload.objects.exists()
    assert "required" in client.post(address, {"title": "Noch einmal"}).text


def test_texts_that_only_look_like_alignments_are_read_as_texts(client, pair):
    word, excel = (client.get(reverse("export", args=[pair.pk, one])) for one in ("docx", "xlsx"))
    pages = {f"{n}.xml": source_files.page_xml(one) for n, one in enumerate(("Die Fähre", "fuhr."))}
    web = '<!DOCTYPE html><html><head><link href="a.css"/></head><body>Die Fähre</body></html>'
    for given in (
        {"brief.zip": packed({"brief.docx": word.content})},
        {"seiten.zip": packed(pages | {"liste.xlsx": excel.content})},
        {"brief.xhtml": web.encode()},
    ):
        preview = client.post(reverse("preview", args=["a"]), {"a-file": files(given)}).text
        assert "Die Fähre" in preview
        assert "an alignment" not in preview


def test_tei_with_links_can_be_read_as_a_text_or_imported(client, pair):
    exported = client.get(reverse("export", args=[pair.pk, "tei"])).content
    key = client.post(reverse("upload"), {"file": files({"alt.xml": exported})}).json()["key"]
    preview = client.post(reverse("preview", args=["a"]), {"a-upload": key}).text
    assert "may hold an alignment" in preview
    assert "data-only-import" not in preview
    answer = client.post(reverse("new-comparison"), {"a-upload": key, "as": "alignment"})
    assert "alt.xml" in client.get(answer.url).text
