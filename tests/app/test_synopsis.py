"""A work's versions side by side."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotations.layers.commands.linking import Link, Mark
from annotations.models import Pair, Text
from annotations.texts.corrections import correct_text
from annotations.works.pairs import compare_versions
from annotations.works.storing import add_versions
from tests import texts
from tests.app.three import THIRD, add_third, aligned, cells, page_of, row_with, said
from tests.building import anchor, do, ends, make_pair, propose, source

PAGES = ("synopsis", "overview", "rows", "passage", "status", "lines", "tip", "amounts", "heat")


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


@pytest.fixture
def third(pair, lead):
    return add_third(pair, lead)


def synopsis(client, pair, **query):
    return page_of(client, "work-synopsis", pair.work_id, **query)


def target(page):
    number = page.get_element_by_id("passages").get("data-target")
    return page.xpath(f"//*[@data-row={number}]")[0]


def arrange(client, pair, order, base=""):
    places = {f"place{n}": version.pk for n, version in enumerate(order, 1)}
    fields = places | {"base": base, "level": "sentence"}
    return client.post(reverse("arrange-work", args=[pair.work_id]), fields)


def test_each_version_has_a_column_with_its_changed_words(client, pair, third):
    row = row_with(synopsis(client, pair), "Stahl")
    assert [[said(word) for word in cell.iter("ins")] for cell in row] == [[], ["Beton"], ["Holz"]]
    assert "reworded" in said(row[2])


def test_a_switch_hides_differences_in_spelling(client, pair, third):
    def marked(**query):
        return [said(w) for w in row_with(synopsis(client, pair, **query), "Caffee")[2].iter("ins")]

    assert marked() == ["Caffee"]
    assert marked(ignore="spelling") == []


def test_any_version_can_lead_the_order(client, pair):
    assert "Die Fähre" in said(row_with(synopsis(client, pair, change="reworded"), "")[0])
    second = synopsis(client, pair, lead=pair.b.version_id, change="reworded")
    assert "Im Frühjahr" in said(row_with(second, "")[0])


def test_a_move_is_marked_at_both_ends_and_each_leads_to_the_other(client, pair):
    page = synopsis(client, pair, change="moved")
    jumps = {
        row.get("data-row"): row.find_class("jump")[0].get("data-jump")
        for row in page.xpath("//*[@data-row]")
    }
    assert jumps["0"] != "0"
    assert jumps[jumps["0"]] == "0"


def test_additions_cuts_and_lacunae_differ(client, pair, layer):
    page = synopsis(client, pair)
    assert "added" in row_with(page, "Quittungen")[1].classes
    assert "cut" in row_with(page, "Eisgang")[1].classes
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    assert "lacuna" in row_with(synopsis(client, pair), "Eisgang")[1].classes


def test_only_the_annotator_sees_a_link_as_confirmed(client, pair, layer, annotator):
    do(layer, Link(ends(layer, (0, 2))))
    assert len(cells(synopsis(client, pair, review="confirmed"))) == 1
    client.force_login(annotator)
    assert cells(synopsis(client, pair, review="confirmed")) == []


def test_search_finds_rows_whatever_the_case(client, pair):
    [row] = cells(synopsis(client, pair, q="EISGANG"))
    assert "Eisgang" in said(row[0])
    assert "No passage fits" in said(synopsis(client, pair, q="\0<b>"))


def test_a_permalink_outlasts_another_order_and_a_correction(client, pair, lead):
    link = row_with(synopsis(client, pair), "Eisgang")[0].getparent().find_class("permalink")[0]
    name = link.get("href").partition("at=")[2]
    longer = texts.FIRST.replace("Die Fähre", "Die " + "sehr " * 30 + "alte Fähre")
    correct_text(version=pair.a.version, actor=lead, number=1, content=longer)
    assert "Eisgang" in said(target(synopsis(client, pair, at=name, lead=pair.b.version_id)))


def test_page_numbers_are_shown_and_can_be_gone_to(client, project, lead):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    pages = [[0, "7"], [texts.FIRST.index("Winter"), "8"]]
    with connection.cursor() as cursor:  # A text is append-only, and plain text has no pages.
        value = Text._meta.get_field("pages").get_db_prep_value(pages, connection)
        cursor.execute("UPDATE annotations_text SET pages=%s WHERE id=%s", [value, pair.a.text_id])
    propose(pair, texts.LINKS)
    assert "einen [8]Winter" in said(target(synopsis(client, pair, page="8")))
    assert "has no page “9”" in said(synopsis(client, pair, page="9"))


def test_a_long_text_comes_in_blocks_at_the_same_cost(client, project, lead, pair):
    def queries(shown):
        with CaptureQueriesContext(connection) as captured:
            page = synopsis(client, shown)
        return len(captured), page

    long = make_pair(project, lead, texts.numbered(300), texts.numbered(300, "Spruch"))
    propose(long, {(n, n) for n in range(300)})
    count, page = queries(long)
    assert count == queries(pair)[0]
    assert len(cells(page)) < 60
    waiting = page.xpath("//*[@class='block'][not(*)]")
    assert waiting
    assert not any(block.text for block in waiting), "The script fetches only empty blocks."
    url = page.get_element_by_id("passages").get("data-rows") + "&first=288"
    assert "Nummer 300" in client.get(url).content.decode()
    propose(long, {(0, 0)})
    assert client.get(url).status_code == 205


def test_links_that_nobody_aligned_are_marked_as_derived(client, pair, third):
    page = synopsis(client, pair, show=[pair.a.version_id, third.b.version_id])
    assert "The links from A to C are derived" in said(page)
    first, last = row_with(page, "Stahl")
    assert "Holz" in said(last)
    assert last.find_class("derived")
    assert not first.xpath("..//*[@data-classify]")


def test_choosing_a_base_text_aligns_the_missing_pair(client, pair, third):
    order = list(pair.work.versions.all())
    assert arrange(client, pair, order, base=order[0].pk).status_code == 302
    new = Pair.objects.get(a=pair.a, b=third.b)
    assert new.runs.unfinished().exists()
    assert Pair.objects.count() == 3
    assert "A ↔ C is being aligned" in said(synopsis(client, pair))


def test_versions_can_be_put_in_another_order(client, pair, third):
    a, b, c = pair.work.versions.all()
    assert arrange(client, pair, [a, a, c]).status_code == 422
    arrange(client, pair, [c, b, a])
    assert Pair.objects.count() == 2
    assert "merged" in said(row_with(synopsis(client, pair), "Tochter")[2])


def test_only_a_lead_arranges_a_work(client, pair, annotator):
    client.force_login(annotator)
    assert arrange(client, pair, list(pair.work.versions.all())).status_code == 403


def test_a_version_that_waits_for_its_links_does_not_look_cut(client, pair, lead):
    (version,) = add_versions(work=pair.work, actor=lead, sources=[source(THIRD)])
    waiting = compare_versions(a=pair.b.version, b=version, actor=lead)
    page = synopsis(client, pair)
    assert {len(row) for row in cells(page)} == {2}
    assert "no links lead there yet: C" in said(page)
    assert "fills by itself" in said(page_of(client, "pair-synopsis", waiting.pk))
    propose(waiting, {(0, 0)})
    assert "new links" in client.get(page.get_element_by_id("aligning").get("hx-get")).text


def test_contradictions_are_listed_with_a_way_to_each_link(client, pair, third, lead):
    assert "Also align A with C" in said(page_of(client, "work-contradictions", pair.work_id))
    direct = aligned(pair.a.version, third.b.version, lead, {(0, 5), (4, 1)})
    case = page_of(client, "work-contradictions", pair.work_id).find_class("contradiction")[0]
    assert "Quittungen" in said(case)
    reviews = [url for url in case.xpath(".//a/@href") if "workbench" in url]
    assert reviews == [
        reverse("open-workbench", args=[one.pk]) + at
        for one, at in ((direct, "?at=a1"), (pair, "?at=a1"), (third, "?at=a3"))
    ]


@pytest.mark.parametrize("junk", ["", "-1", "9" * 30, "²", "1-0-999999", "a0"])
def test_a_damaged_address_breaks_nothing(client, pair, junk):
    names = ("at", "row", "first", "lead", "base", "show", "pair", "swap", "page", "a", "change")
    query = dict.fromkeys(names, junk.replace("1-", f"{pair.a.version_id}-"))
    for name in PAGES:
        assert client.get(reverse(f"pair-{name}", args=[pair.pk]), query).status_code < 500


def test_outsiders_find_nothing(client, pair, outsider):
    client.force_login(outsider)
    urls = [reverse(f"pair-{name}", args=[pair.pk]) for name in PAGES]
    urls += [reverse(f"work-{name}", args=[pair.work_id]) for name in (*PAGES, "contradictions")]
    urls += [reverse(name, args=[pair.pk]) for name in ("classify", "import-links")]
    urls += [reverse("work-export", args=[pair.work_id, "tei"])]
    assert {client.get(url).status_code for url in urls} == {404}
