"""One way round a work and a project."""

from django.urls import reverse
from lxml import html

from annotations.models import Pair
from annotations.studies.setting_up import start_study
from annotations.works.arranging import arrange_work
from annotations.works.new_comparisons import extend_work
from tests import texts
from tests.building import propose, source

ROW = ["Versions", "Plot", "Workbench", "Synopsis", "Variants", "Overview", "Export"]


class Ways:
    """The links of a page's tabs, of their menu, and of the switch, by their words."""

    def __init__(self, client, address):
        self.page = html.fromstring(client.get(address, follow=True).text)
        (self.nav,) = self.page.xpath("//nav[@class='tabs']")
        self.tabs, self.folded = self.links(self.nav, "a"), self.links(self.nav, "details//a")
        self.switch = self.links(self.page, "//*[@id='in-view']/div/a")
        self.current = list(self.links(self.nav, ".//a[@aria-current]"))

    def links(self, element, path):
        return {" ".join(a.text_content().split()): a.get("href") for a in element.xpath(path)}


def with_a_third_version(pair, lead):
    (second,) = extend_work(work=pair.work, actor=lead, sources=[source(texts.FIRST + " Ende.")])
    propose(Pair.objects.with_versions().get(pk=second.pk), {(0, 0)})
    return second


def test_every_page_of_a_work_has_the_same_tabs_and_marks_its_own(client, pair, lead):
    second = with_a_third_version(pair, lead)
    client.force_login(lead)
    for start in (pair.work, second):
        first = Ways(client, start.get_absolute_url())
        assert list(first.folded) == ["Web edition", "Contradictions", "Evaluate", "Import"]
        for name, address in (first.tabs | first.folded).items():
            there = Ways(client, address)
            assert (list(there.tabs), there.current) == (ROW, [name])
            assert list(there.switch) == ["All versions", "A ↔ B", "B ↔ C"]
    assert Ways(client, pair.a.version.get_absolute_url()).current == ["Versions"]


def test_the_switch_keeps_the_tab_and_the_choices(client, pair, lead):
    second = with_a_third_version(pair, lead)
    client.force_login(lead)
    table = reverse("work-variants", args=[pair.work_id]) + "?ignore=case&q=Ufer"
    narrowed = Ways(client, table).switch["B ↔ C"]
    assert narrowed == reverse("pair-variants", args=[second.pk]) + "?ignore=case&q=Ufer"
    there = Ways(client, narrowed)
    assert there.switch["All versions"] == table
    assert there.tabs["Export"] == reverse("choose-export", args=[second.pk]) + "?ignore=case"
    bench = Ways(client, there.tabs["Workbench"])
    assert bench.switch["A ↔ B"] == reverse("open-workbench", args=[pair.pk])
    assert bench.switch["All versions"] == reverse("work-synopsis", args=[pair.work_id])


def test_two_versions_have_no_switch_and_keep_the_order_that_a_lead_chose(client, pair, lead):
    client.force_login(lead)
    ways = Ways(client, pair.get_absolute_url())
    assert (list(ways.tabs), ways.switch) == (ROW, {})
    assert not ways.page.find_class("trail")
    order = [pair.b.version, pair.a.version]
    arrange_work(work=pair.work, actor=lead, order=order, base=None, level=pair.level)
    synopsis = Ways(client, pair.get_absolute_url()).tabs["Synopsis"]
    assert synopsis == reverse("work-synopsis", args=[pair.work_id])


def test_a_project_leads_with_a_studys_steps_only_if_it_has_one(client, pair, lead, annotator):
    client.force_login(lead)
    (trail,) = Ways(client, pair.get_absolute_url()).page.xpath("//*[@class='trail']/a/@href")
    edition = Ways(client, trail)
    assert edition.current == ["What’s new"]
    assert {"Questions", "People"} < set(edition.tabs)
    assert "Assign" in edition.folded
    start_study(project=pair.work.project, actor=lead)
    study = Ways(client, trail)
    assert list(study.tabs)[:5] == ["Overview", "People", "Rules", "Import", "Assign"]
    assert (study.current, "Questions" in study.folded) == (["Overview"], True)


def test_a_project_for_an_edition_starts_no_study(client, lead):
    client.force_login(lead)
    answer = client.post(reverse("studies"), {"name": "Briefe", "edition": ""})
    ways = Ways(client, answer.url)
    assert (ways.current, "Assign" in ways.folded) == (["People"], True)
