"""A third version for the work of the `pair` fixture, and ways to read the pages about it."""

from django.urls import reverse
from lxml import html

from annotations.models import Pair
from annotations.works.pairs import create_pair
from annotations.works.storing import add_versions
from tests import texts
from tests.building import propose, source

THIRD = texts.SECOND.replace("Beton", "Holz").replace("Kaffee", "Caffee")
SAME_PLACES = {(n, n) for n in range(6)}


def add_third(pair, lead, links=SAME_PLACES):
    """The pair from the second version to a new one, which has the same order."""
    (version,) = add_versions(work=pair.work, actor=lead, sources=[source(THIRD)])
    return aligned(pair.b.version, version, lead, links)


def aligned(a, b, lead, links):
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, links)
    return pair


def page_of(client, name, pk, **query):
    response = client.get(reverse(name, args=[pk]), query)
    assert response.status_code == 200
    return html.fromstring(response.content.decode())


def said(element):
    return " ".join(element.text_content().split())


def cells(page):
    """For each row of a synopsis, its cells."""
    return [row.find_class("cell") for row in page.xpath("//*[@data-row]")]


def row_with(page, words):
    rows = (row for row in cells(page) if "moved" not in {c for e in row for c in e.classes})
    return next(row for row in rows if any(words in said(cell) for cell in row))
