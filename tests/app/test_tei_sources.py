"""The export `tei-sources` from the page, a worker and the API, and the ways back in."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotations.layers.commands.linking import Link
from annotations.models import Layer, Version, Work
from annotations.texts.corrections import correct_text
from annotations.works.pairs import own_layer
from tests.api.calling import Api
from tests.app.three import aligned, page_of, said
from tests.building import do, ends, states
from tests.engine.anchoring import enclosed, unzipped, without_anchors
from tests.engine.reading.samples import tei
from tests.exporting import started
from tests.studying import carried_out

LABEL = "Your own TEI files, with anchors and links"
FIRST = tei(
    '<p xml:id="p1">Dei <hi rend="i">Fähre</hi> kam.<note>Im März.</note>\r\n Es regnete.</p>'
).encode()
SECOND = tei("<p>Die Fähre kam spät.<note>Im Mai.</note> Es goss.</p>").encode()
WITNESSES = tei(
    "<div><head>Eins</head><p>Es war still.</p></div><div><head>Zwei</head><p>Sie "
    '<app><rdg wit="#a">kam. Es</rdg><rdg wit="#b">ging, und es</rdg></app> regnete.</p></div>',
    '<listWit><witness xml:id="a"/><witness xml:id="b"/></listWit>',
).encode()


@pytest.fixture
def api(client, lead):
    client.force_login(lead)
    return Api(lead)


@pytest.fixture
def compare(api, project, lead):
    """Each version is a file's content, or that with the choices for reading it."""

    def compare(*versions):
        work = api.post(f"projects/{project.pk}/works/", title="Fähre")["id"]
        for siglum, one in zip("AB", versions, strict=True):
            content, choices = one if isinstance(one, tuple) else (one, {})
            given = {"siglum": siglum, "language": "de", "align": False} | choices
            api.post(f"works/{work}/versions/", file={"upload.xml": content}, **given)
        return aligned(*Version.objects.filter(work=work), lead, {(0, 0), (1, 1)})

    return compare


def export(client, pair):
    return client.get(reverse("export", args=[pair.pk, "tei-sources"]))


def files_from(client, pair):
    return unzipped(export(client, pair).content)


def left_out(client, pair):
    rows = page_of(client, "choose-export", pair.pk).find_class("format")
    return {said(row[0]): said(row[-1][-1] if len(row[-1]) else row[-1]) for row in rows}.get(LABEL)


def test_page_worker_and_api_give_the_uploads_with_anchors(client, api, compare, lead):
    pair = compare(FIRST, SECOND)
    assert left_out(client, pair) == "It keeps all texts and links."
    files = files_from(client, pair)
    assert list(files) == ["A.xml", "B.xml", "links.xml"]
    assert [without_anchors(files[name]) for name in ("A.xml", "B.xml")] == [FIRST, SECOND]
    assert enclosed(files["A.xml"]) == ["DeiFährekam.", "Esregnete.", "ImMärz."]
    assert b'target="A.xml#crossline-A-2 B.xml#crossline-B-2"' in files["links.xml"]
    assert unzipped(api.get(f"works/{pair.work_id}/export/", format="tei-sources")) == files
    job = carried_out(started(pair, lead, "tei-sources"))
    assert unzipped(api.get(f"exports/{job.pk}/file/")) == files


def test_the_files_uploaded_again_give_the_same_texts_and_the_same_export(client, compare):
    first = compare(FIRST, SECOND)
    files = files_from(client, first)
    again = compare(files["A.xml"], files["B.xml"])
    assert again.a.version.current_text().marked == first.a.version.current_text().marked
    assert files_from(client, again) == files


def test_the_zip_becomes_a_work_with_its_links_that_gives_the_files_again(client, compare, lead):
    pair = compare(*((WITNESSES, {"witness": one, "chapter": 2}) for one in "ab"))
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (2, 1))))
    content = export(client, pair).content
    assert enclosed(unzipped(content)["B.xml"], "B", witness="b") == [
        "Zwei",
        "Sieging,undesregnete.",
    ]

    url = reverse("import-work", args=[pair.work.project_id])
    client.post(url, {"files": [SimpleUploadedFile("Fähre.zip", content)]})
    imported = Layer.objects.get(pair__work=Work.objects.latest("pk"))
    assert imported != layer
    assert states(imported) == states(layer)
    assert files_from(client, imported.pair)["B.xml"] == unzipped(content)["B.xml"]


def test_the_zip_brings_its_links_to_a_pair_of_the_same_texts(client, compare, lead):
    pair, other = compare(FIRST, SECOND), compare(FIRST, SECOND)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (2, 2))))
    files = [SimpleUploadedFile("Fähre.zip", export(client, pair).content)]
    client.post(reverse("import-links", args=[other.pk]), {"files": files, "kind": "layer"})
    assert states(other.layers.get(kind="imported"))[2, 2] == "confirmed"


def test_a_typo_that_was_fixed_here_stays_in_the_file_and_the_page_says_so(client, compare, lead):
    pair = compare(FIRST, SECOND)
    before, version = files_from(client, pair), pair.a.version
    assert left_out(client, pair) == "It keeps all texts and links."
    content = version.current_text().content
    correct_text(version=version, actor=lead, number=1, content=content.replace("Dei", "Die alte"))
    assert left_out(client, pair).endswith("as after a correction, that is left out: A.")
    assert files_from(client, pair)["A.xml"] == before["A.xml"]
    correct_text(version=version, actor=lead, number=2, content=content)
    assert left_out(client, pair) == "It keeps all texts and links."


def test_the_witness_and_the_part_of_a_version_of_0_1_0_are_found_again(client, compare):
    pair = compare(*((WITNESSES, {"witness": one, "chapter": 2}) for one in "ab"))
    before = files_from(client, pair)
    Version.objects.update(read_as=None)
    assert left_out(client, pair) == "It keeps all texts and links."
    files = files_from(client, pair)
    assert (files["A.xml"], files["B.xml"]) == (before["A.xml"], before["B.xml"])
    assert b'<note type="reading" n="witness">b</note>' in files["links.xml"]


def test_the_page_counts_the_segments_whose_anchors_stand_elsewhere(client, compare):
    pair = compare(FIRST, tei("<p>Bei <idno>uns. Die</idno> kam.</p>").encode())
    said = left_out(client, pair)
    assert said.endswith("and have theirs at the nearest place: 2.")
    assert said.encode() in files_from(client, pair)["links.xml"]


def test_the_page_says_that_it_has_not_tried_a_long_file(client, compare):
    pair = compare(FIRST, SECOND + b"<!--" + b"Kommentar " * 50_000 + b"-->")
    assert left_out(client, pair).endswith("Long files are not checked for that beforehand: B.")


def test_a_chapter_that_repeats_another_gets_the_anchors_itself(client, compare):
    chapter = "<div><head>Lied</head><p>Die Fähre kam.</p></div>"
    pair = compare((tei(chapter * 2).encode(), {"chapter": 2}), SECOND)
    assert f"<body>{chapter}<div><head><anchor".encode() in files_from(client, pair)["A.xml"]


def test_a_version_that_is_not_tei_is_named_on_the_page_and_in_the_api(client, api, compare):
    pair = compare(FIRST, "Die Fähre kam spät. Es goss.".encode())
    assert left_out(client, pair).endswith("and so written as new TEI: B.")
    formats = {one["format"]: one for one in api.all(f"pairs/{pair.pk}/export/formats/")}
    assert "written as new TEI: B." in str(formats["tei-sources"]["left_out"])
    assert b'<s xml:id="B.2">Es goss.</s>' in files_from(client, pair)["B.xml"]


def test_without_any_tei_it_is_not_offered_and_asking_for_it_names_the_cause(client, api, pair):
    assert left_out(client, pair) is None
    formats = api.all(f"pairs/{pair.pk}/export/formats/")
    assert "tei-sources" not in {one["format"] for one in formats}
    cause = "no version (A, B) was read from one"
    assert cause in export(client, pair).text
    assert cause in str(api.post(f"pairs/{pair.pk}/exports/", format="tei-sources", expect=422))


def test_a_file_that_takes_no_anchors_is_named_by_the_page_and_by_the_worker(client, compare, lead):
    pair = compare(FIRST, SECOND.replace(b"goss", b"\x1b[1mgoss"))
    cause = "B (upload.xml): No anchors can be put into this file"
    assert cause in export(client, pair).text
    assert cause in carried_out(started(pair, lead, "tei-sources")).error


def test_the_file_of_a_new_revision_is_the_one_that_comes_back(client, api, compare, lead):
    pair = compare(FIRST, SECOND)
    before, path = files_from(client, pair), f"versions/{pair.a.version_id}/revisions/"
    edited = before["A.xml"].replace(b"Dei", b"Die").replace(b"<body>", b"<body><p>Neu.</p>")
    api.post(path, file={"A.xml": edited})
    content = files_from(client, pair)["A.xml"]
    assert without_anchors(content) == without_anchors(edited)
    assert enclosed(content) == ["Neu.", "DieFährekam.", "Esregnete.", "ImMärz."]
    assert left_out(client, pair) == "It keeps all texts and links."
    api.post(f"{path}take-back/", take_back=2)
    assert files_from(client, pair)["A.xml"] == before["A.xml"]


def test_a_revision_that_changes_only_the_header_gets_a_new_background_export(api, compare, lead):
    pair = compare(FIRST, SECOND)
    carried_out(started(pair, lead, "tei-sources"))
    edited = FIRST.replace(b"Erfunden.", b"Nach dem Erstdruck.")
    api.post(f"versions/{pair.a.version_id}/revisions/", file={"upload.xml": edited})
    job = carried_out(started(pair, lead, "tei-sources"))
    assert without_anchors(unzipped(api.get(f"exports/{job.pk}/file/"))["A.xml"]) == edited


def test_a_witness_that_came_with_the_zip_stays_that_witness_in_a_revision(client, api, compare):
    pair = compare(*((WITNESSES, {"witness": one, "chapter": 2}) for one in "ab"))
    url = reverse("import-work", args=[pair.work.project_id])
    client.post(url, {"files": [SimpleUploadedFile("Fähre.zip", export(client, pair).content)]})
    version = Version.objects.filter(siglum="B").latest("pk")
    edited = WITNESSES.replace(b"regnete", b"goss")
    api.post(f"versions/{version.pk}/revisions/", file={"B.xml": edited})
    assert version.current_text().content == "Zwei\n\nSie ging, und es goss."
