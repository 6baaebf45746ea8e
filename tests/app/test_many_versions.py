"""The synopsis of more versions than fit side by side, and citing from it."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse
from lxml import html

from annotations.models import Pair
from annotations.works.arranging import arrange_work
from annotations.works.storing import create_work
from tests.building import propose, source


def make_witnesses(project, lead, *, chain=False):
    texts = (f"Am 4. Mai\n\nDie Fähre legte um {n} Uhr ab. Es regnete." for n in range(1, 9))
    work = create_work(project=project, actor=lead, title="Fähre", sources=[*map(source, texts)])
    order = list(work.versions.all())
    base = None if chain else order[0]
    for pair in arrange_work(work=work, actor=lead, order=order, base=base, level="sentence"):
        pair.runs.all().delete()
        propose(Pair.objects.with_versions().get(pk=pair.pk), {(n, n) for n in range(3)})
    return work


@pytest.fixture
def visit(client, lead):
    client.force_login(lead)
    return lambda url: html.fromstring(client.get(url, follow=True).text)


def sigla(page):
    return "".join(page.xpath("//*[@data-row=0]/*/@data-siglum"))


def link(page, way):
    return page.xpath(f"//a[@data-columns='{way}']/@href")[0]


@pytest.mark.parametrize(
    ("chain", "pages"), [(False, ["ABCD", "AEFG", "AH"]), (True, ["ABCD", "DEFG", "GH"])]
)
def test_a_reader_pages_through_all_of_them_and_back(visit, project, lead, chain, pages):
    page = visit(reverse("work-synopsis", args=[make_witnesses(project, lead, chain=chain).pk]))
    second = visit(link(page, "next"))
    last = visit(link(second, "next"))
    assert list(map(sigla, (page, second, last))) == pages
    assert not last.xpath("//a[@data-columns='next']") and "?" not in link(second, "previous")
    every = visit(link(last, "all"))
    assert (sigla(every), sigla(visit(link(every, "few")))) == ("ABCDEFGH", "ABCD")


def test_other_tabs_have_all_versions_and_lead_to_the_rows_of_all(visit, project, lead):
    work = make_witnesses(project, lead)
    url = reverse("work-synopsis", args=[work.pk])
    assert not visit(url).xpath("//*[@id='tabs']/a[contains(@href, 'show')]")
    assert sigla(visit(reverse("work-passage", args=[work.pk]) + "?at=b2&b=7")) == "ABCDEFGH"
    passages = visit(link(visit(url), "next")).get_element_by_id("passages")
    shown = (parse_qs(urlsplit(passages.get(f"data-{to}")).query) for to in ("words", "apparatus"))
    keys = [str(version.pk) for version in work.versions.filter(siglum__in="AEFG")]
    assert [one["show"] for one in shown] == [["all"], keys]


def test_a_citation_names_the_passage_and_leads_back_to_it(visit, client, project, lead):
    work = make_witnesses(project, lead)
    work.versions.filter(siglum="C").update(title="Abschrift", date="1903")
    name = visit(reverse("work-synopsis", args=[work.pk])).xpath("//*[@data-row=1]/*/@data-cite")[2]
    url = reverse("work-citation", args=[work.pk])
    quoted, cited, address = client.get(url, {"at": name}).json()["text"].split("\n")
    assert quoted == "“Die Fähre legte um 3 Uhr ab.”"
    assert cited == "Fähre, C (Abschrift, 1903), Am 4. Mai, § 2"
    assert visit(address).get_element_by_id("passages").get("data-target") == "1"
    assert client.get(url, {"at": "0-1-0"}).status_code == 404
