"""The overview's figures on variants are those of the table that they lead to."""

import csv
import json

import pytest
from django.urls import reverse

from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.variants import editing
from annotations.variants.names import name_of, state_of
from annotations.variants.spellings import add_equivalences
from annotations.works.storing import add_versions
from tests.api.calling import Api
from tests.app.three import aligned, page_of, said
from tests.building import make_pair, propose, source
from tests.engine.collating.test_figures import BASE, LATER

IN_STEP = {(n, n) for n in range(3)}


@pytest.fixture
def work(client, project, lead):
    """C's longer lemma makes one of B's omissions part of a substitution."""
    client.force_login(lead)
    pair = make_pair(project, lead, BASE, LATER)
    propose(pair, IN_STEP)
    third = source(BASE.replace("sehr gern", "gern sehr"))
    (version,) = add_versions(work=pair.work, actor=lead, sources=[third])
    aligned(pair.a.version, version, lead, IN_STEP)
    return pair.work


def decide(lead, work, lemma, **decided):
    comparison = Comparison(lead, work, ViewChoices())
    variant = next(one for one in comparison.variants if one.lemma == lemma)
    named = {name_of(comparison, variant): state_of(variant)}
    editing.decide(comparison=comparison, actor=lead, variants=named, **decided)


def listed(client, work, kind, **query):
    page = page_of(client, "work-figures", work.pk, **query)
    entries = [entry for section in page.find_class(kind) for entry in section.iter("li")]
    return {said(name): int(said(count)) for name, count in entries}


def table_of(section):
    figure = json.loads(section.xpath(".//@data-figure")[0])
    return list(csv.reader(figure["layout"]["meta"]["table"].splitlines()))


def test_the_figures_follow_switches_spellings_and_dismissals(client, work, lead):
    assert listed(client, work, "recurring") == {"sehr": 2, "hab → habe": 2}
    assert listed(client, work, "recurring", version=work.versions.last().pk) == {}
    assert listed(client, work, "counts")["spelling"] == 1
    add_equivalences(project=work.project, actor=lead, equivalences=[("hab", "habe")])
    assert listed(client, work, "recurring") == {"sehr": 2}
    assert listed(client, work, "counts")["spelling"] == 3
    assert "spelling" not in listed(client, work, "counts", ignore="spelling")
    decide(lead, work, "sehr", dismissed=True)
    assert listed(client, work, "recurring") == {}


def test_a_listed_spelling_is_no_longer_part_of_the_amount_of_change(client, work, lead):
    def reworded():
        figure = client.get(reverse("work-amounts", args=[work.pk])).json()["figure"]
        rows = csv.DictReader(figure["layout"]["meta"]["table"].splitlines())
        return sum(int(row["reworded"]) for row in rows if row["Version"] == "B")

    before = reworded()
    add_equivalences(project=work.project, actor=lead, equivalences=[("hab", "habe")])
    assert reworded() == before - 4


def rows_behind(client, link):
    url = link.get("href").replace("/variants/", "/variants/export/")
    lines = client.get(f"{url}{'&' if '?' in url else '?'}format=jsonl").getvalue().splitlines()
    return [json.loads(line) for line in lines]


def test_each_count_leads_to_a_table_with_as_many_rows(client, work, lead):
    decide(lead, work, "ganz", category="Stil")
    decide(lead, work, "es", dismissed=True)
    page = page_of(client, "work-figures", work.pk, ignore="spelling")
    counted = [(link, said(count)) for link, count in page.iter("li")]
    counted += [(link, said(link)) for link in page.xpath("//td/a")]
    assert {"sehr", "hab → habe", "Stil", "omission"} <= {said(link) for link, _ in counted}
    for link, count in counted:
        assert len(rows_behind(client, link)) == int(count), link.get("href")


def test_a_field_of_the_heat_map_leads_to_the_variants_of_its_two_versions(client, work):
    page = page_of(client, "work-closeness", work.pk)
    (link,) = page.xpath("//td[starts-with(@title, 'C and B')]/a")
    first = rows_behind(client, link)[0]
    assert (first["lemma"], first["readings"]) == ("habe", {"B": "habe", "C": "hab"})


def test_each_two_versions_have_a_figure_that_a_dismissal_changes(client, work, lead):
    def first_row():
        page = page_of(client, "work-closeness", work.pk)
        head, *rows = table_of(page)
        shown = [[said(cell) for cell in row] for row in page.xpath("//tbody/tr")]
        assert shown == [[cell.replace("100.0", "100") for cell in row] for row in rows]
        return dict(zip(head, next(row for row in rows if row[0] == "A"), strict=True))

    assert first_row()["C"] == "88.9"
    decide(lead, work, "sehr gern", dismissed=True)
    assert first_row()["C"] == "100.0"


def test_a_category_is_counted_and_stays_text_in_its_table(client, work, lead):
    decide(lead, work, "ganz", category="=1+<b>")
    assert listed(client, work, "counts")["=1+<b>"] == 1
    section = page_of(client, "work-figures", work.pk).find_class("counts")[1]
    assert table_of(section) == [["Category", "Variants"], ["'=1+<b>", "1"]]


def test_a_program_gets_the_same_figures(client, work, lead):
    api, path = Api(lead), f"works/{work.pk}/"
    a, b, c = (version.pk for version in work.versions.all())
    totals = api.get(f"{path}totals/")
    assert totals["kinds"] == listed(client, work, "counts")
    assert [(one["version"], one["dropped"]) for one in totals["versions"]] == [(b, 3), (c, 0)]
    dropped = api.all(f"{path}recurring-changes/", kind="omission", version=b)
    assert dropped == [{"kind": "omission", "lemma": "sehr", "reading": "", "count": 2}]
    api.get(f"{path}recurring-changes/", version=c + 1, expect=422)
    pairs = api.get(f"{path}closeness/")["pairs"]
    assert next(one for one in pairs if (one["a"], one["b"]) == (a, c))["differing"] == 2


def test_the_colouring_that_was_chosen_holds_for_plots_and_exports(client, pair, lead):
    client.force_login(lead)
    urls = [reverse("plot", args=[pair.pk]), reverse("work-lines", args=[pair.work_id])]
    urls.append(reverse("export", args=[pair.pk, "svg"]))
    assert all(b"kept its order" in client.get(url).content for url in urls)
    client.cookies["crossline_colouring"] = "distance"
    assert all(b"far apart" in client.get(url).content for url in urls)
    api, export = Api(lead), f"pairs/{pair.pk}/export/"
    assert b"far apart" in api.get(export, format="svg")
    assert b"kept its order" in api.get(export, format="svg", colour="moved")
