"""Files that show the same as the screen."""

import pytest
from django.urls import reverse

from alignment.exchange import FORMATS, read
from annotations.layers.commands.linking import Link
from annotations.texts.corrections import correct_text
from tests import texts
from tests.app.three import add_third, aligned, page_of, said
from tests.building import do, ends


@pytest.fixture(autouse=True)
def third(client, pair, lead):
    client.force_login(lead)
    return add_third(pair, lead)


def export(client, pair, format, **query):
    return client.get(reverse("work-export", args=[pair.work_id, format]), query).content


def test_every_format_is_offered_with_the_choices_on_screen(client, pair):
    for name, pk in (("choose-work-export", pair.work_id), ("choose-export", pair.pk)):
        urls = page_of(client, name, pk, ignore="case").xpath("//a[@download]/@href")
        assert len(urls) == sum(not one.needs_sources for one in FORMATS.values())
        for url in urls:
            assert url.endswith("?ignore=case")
            assert "attachment" in client.get(url)["Content-Disposition"]


def test_the_web_page_has_the_leading_version_and_the_switches(client, pair, third):
    assert b"<ins>Caffee" in export(client, pair, "html")
    page = export(client, pair, "html", lead=third.b.version_id, ignore="spelling")
    assert b"follow the order of C" in page
    assert b"<ins>Caffee" not in page


@pytest.mark.parametrize("is_chain", [True, False])
def test_the_base_text_of_an_apparatus_is_chosen_beside_its_formats(client, pair, third, is_chain):
    query = {} if is_chain else {"base": pair.a.version_id}
    page = page_of(client, "choose-work-export", pair.work_id, ignore="case", **query)
    (form,) = page.xpath("//form[.//*[@id='apparatus-base']]")
    fields = dict(form.form_values()) | {form.xpath(".//select/@name")[0]: third.b.version_id}
    assert fields["ignore"] == "case"
    response = client.get(reverse("work-export", args=[pair.work_id, "latex"]), fields)
    assert "C%20%E2%80%93%20Apparatus.tex" in response["Content-Disposition"]
    assert b"\\edtext{Caffee}" in response.content


def test_a_pair_that_the_synopsis_does_not_use_is_kept_or_named(client, pair, third, lead):
    aligned(pair.a.version, third.b.version, lead, {(0, 2)})
    [edition] = read([("work.xml", export(client, pair, "tei"))]).editions
    assert [(one.a, one.b) for one in edition.pairs] == [(0, 1), (1, 2), (0, 2)]
    page = page_of(client, "choose-work-export", pair.work_id)
    rows = {said(row[0]): said(row[-1]) for row in page.find_class("format")}
    assert rows["TEI, stand-off"] == "It keeps all texts and links."
    assert "The links of A ↔ C are left out" in rows["CSV"]
    assert "Page numbers" not in rows["TMX 1.4"]


@pytest.mark.parametrize("format", ["jsonl", "tei", "tei-parallel", "csv", "tmx"])
def test_a_link_whose_text_changed_is_not_exported_as_confirmed(client, pair, layer, lead, format):
    do(layer, Link(ends(layer, (0, 2))))
    content = texts.FIRST.replace("sechs", "fünf")
    correct_text(version=pair.a.version, actor=lead, number=1, content=content)
    [edition] = read([("file", export(client, pair, format))], confirmed=True).editions
    link = edition.pairs[0].links[0]
    assert (link.origin, link.confirmed) == ("flagged", False)
    assert b"check again" in export(client, pair, "html")
