import csv
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.reading import read
from annotations import access, jobs
from annotations.models import Layer
from annotations.models.reuse import RecallTrial, ReuseSearch
from annotations.models.studies import Assignment, Study
from annotations.people.accounts import create_project
from annotations.refusals import Refused
from annotations.reuse import judging, mining, searching
from annotations.reuse.findings import linked_words
from annotations.texts.corrections import correct_text
from annotations.works.pairs import own_layer
from annotations.works.storing import Source, create_work
from tests import texts
from tests.reusing import COPY, LECTURE, LONGER, add_lecture, searched

SETTINGS = {
    "scope": "project",
    "between": "works",
    "min_words": 6,
    "threshold": 0.2,
    "copies": "on",
}


@pytest.fixture
def lecture(project, lead, pair):
    return add_lecture(project, lead)


@pytest.fixture
def search(project, lead, lecture):
    return searched(project, lead)


@pytest.fixture
def as_lead(client, lead):
    client.force_login(lead)
    return client


def listed(client, search, **query):
    found = client.get(search.get_absolute_url(), query).context["findings"]
    return [
        [f"{m.passage.version.siglum}{m.passage.segment + 1}" for m in f.members] for f in found
    ]


def exported(client, search, format, **query):
    return client.get(reverse("reuse-export", args=[search.pk, format]), query).content


def similar(client, layer, at):
    return client.get(reverse("similar-passages", args=[layer.pk]), {"at": at})


def judge_all(judge, wrong=()):
    for item in judge.sample.items:
        judging.mark(judge=judge, actor=judge.user, finding_id=item, right=item not in wrong)


def test_reuse_across_works_is_listed_with_copies_first(as_lead, search):
    assert listed(as_lead, search) == [["A1", "V2"], ["B3", "V2"], ["A3", "V3"]]
    assert listed(as_lead, search, only="asymmetric") == [["A3", "V3"]]
    assert listed(as_lead, search, only="reworded") == [["B3", "V2"], ["A3", "V3"]]
    assert listed(as_lead, search, show="single") == [["A1", "B3", "V2"], ["A3", "V3"]]
    assert listed(as_lead, search, show="qt") == [["A1", "V2"], ["A3", "V3"]]
    assert "<b>" not in as_lead.get(search.get_absolute_url()).text


def test_the_form_suggests_reuse_across_works_once_there_are_several(as_lead, project, lead, pair):
    def suggested():
        return as_lead.get(reverse("reuse"), follow=True).context["form"]["between"].value()

    assert suggested() == "versions"
    add_lecture(project, lead)
    assert suggested() == "works"


def test_chosen_versions_are_searched_and_can_be_searched_again(as_lead, project, pair, lecture):
    url = reverse("reuse-project", args=[project.pk])
    chosen = SETTINGS | {"scope": "chosen", "versions": [pair.a.version_id, pair.b.version_id]}
    assert "at least two works" in as_lead.post(url, chosen).text
    assert "Waiting" in as_lead.post(url, chosen | {"between": "versions"}, follow=True).text
    search = ReuseSearch.objects.get()
    jobs.execute(ReuseSearch, search.pk)
    assert as_lead.get(reverse("reuse-status", args=[search.pk]))["HX-Refresh"]
    assert {name[0] for found in listed(as_lead, search) for name in found} == {"A", "B"}
    assert as_lead.get(url, {"like": search.pk}).context["form"].ticked == chosen["versions"]


def test_short_sentences_and_copies_can_be_left_out(as_lead, project, lead, lecture):
    assert listed(as_lead, searched(project, lead, copies=False)) == [["A3", "V3"]]
    nothing = searched(project, lead, min_words=100)
    assert "No reuse was found" in as_lead.get(nothing.get_absolute_url()).text
    assert as_lead.get(reverse("reuse-precision", args=[nothing.pk])).status_code == 200


def test_a_search_that_finds_too_much_says_what_to_do(as_lead, project, lead, lecture, monkeypatch):
    monkeypatch.setattr(mining, "MOST_PAIRS", 2)
    page = as_lead.get(searched(project, lead).get_absolute_url())
    assert "search fewer versions" in page.text


def test_a_search_is_cancelled_and_archived_but_not_by_a_colleague(
    client, project, lead, annotator, lecture
):
    search = searching.start_search(project=project, actor=lead)
    client.force_login(annotator)
    for route in ("reuse-cancel", "reuse-archive"):
        assert client.post(reverse(route, args=[search.pk])).status_code == 403
    client.force_login(lead)
    assert (
        "was cancelled" in client.post(reverse("reuse-cancel", args=[search.pk]), follow=True).text
    )
    assert not client.post(reverse("reuse-archive", args=[search.pk]), follow=True).context["page"]


def test_a_later_correction_garbles_no_result_and_its_link_follows(
    as_lead, search, lead, pair, lecture
):
    before = exported(as_lead, search, "jsonl")
    passage = search.passages.get(version=pair.a.version_id, segment=2)
    added = "Ein ganz neuer Satz steht jetzt vorn. "
    correct_text(version=pair.a.version, actor=lead, number=1, content=added + texts.FIRST)
    assert exported(as_lead, search, "jsonl") == before
    page = as_lead.get(search.get_absolute_url()).text
    link = reverse("reuse-place", args=[passage.text_id, passage.start]) + f"?pair={pair.pk}"
    assert "A text was corrected" in page and link in page
    assert as_lead.get(link).url.endswith(f"workbench/?at=a-{passage.start + len(added)}")


def test_a_passage_without_a_pair_opens_in_its_text(as_lead, search, lecture):
    passage = search.passages.filter(version__work=lecture).first()
    opened = as_lead.get(reverse("reuse-place", args=[passage.text_id, passage.start]))
    start, address = LECTURE.index(COPY), passage.version.get_absolute_url()
    assert opened.url == f"{address}?at={start}&to={start + len(COPY)}#here"


def test_exports_follow_the_filter_and_cite_work_siglum_and_page(as_lead, project, lead, pair):
    tei = f"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><pb n="7"/><p>{COPY}</p>
        <pb n="8"/><p>{LONGER.replace("<b>und</b>", "und")}</p></body></text></TEI>"""
    paged = Source(reading=read(tei.encode(), "paged.xml"), siglum="P", language="de")
    create_work(project=project, actor=lead, title="=Druck", sources=[paged])
    search = searched(project, lead)
    table = exported(as_lead, search, "tsv", only="asymmetric").decode("utf-8-sig")
    (row,) = csv.DictReader(table.splitlines(), delimiter="\t")
    cited = [row[f"{name}_b"] for name in ("work", "source", "segment", "page")]
    assert cited == ["'=Druck", "P", "2", "8"]
    first = json.loads(exported(as_lead, search, "jsonl", show="single").splitlines()[0])
    assert [passage["source"] for passage in first["passages"]] == ["A", "B", "P"]
    assert "p. 8" in as_lead.get(search.get_absolute_url()).text


def test_long_lists_are_paged_at_no_further_queries(as_lead, project, lead, search):
    def queries(search):
        with CaptureQueriesContext(connection) as made:
            as_lead.get(search.get_absolute_url())
        return len(made)

    add_lecture(project, lead, texts.numbered(60))
    long = searched(project, lead, between="anywhere")
    assert queries(long) == queries(search)
    assert len(listed(as_lead, long, page=2)) == 20
    largest = long.findings.get(grouping="single", rank=1)
    assert len(as_lead.get(largest.get_absolute_url(), {"page": 2}).context["item"].members) == 10


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("ab ß½ſ\u00ad\u0364😀,", max_size=20), min_size=2, max_size=3))
def test_marking_shared_words_loses_no_character(sentences):
    cut = linked_words(sentences[0], sentences[1:])
    assert ["".join(text for text, _ in words) for words in cut] == sentences


def pages_of(search):
    routes = ("reuse-search", "reuse-status", "reuse-precision", "reuse-recall")
    return [
        *(reverse(route, args=[search.pk]) for route in routes),
        reverse("reuse-export", args=[search.pk, "tsv"]),
        search.findings.first().get_absolute_url(),
    ]


def test_an_outsider_finds_nothing_and_a_reader_only_looks(client, search, layer, outsider, reader):
    start = reverse("reuse-project", args=[search.project_id])
    place = reverse("reuse-place", args=[search.passages.first().text_id, 0])
    client.force_login(outsider)
    assert {client.get(url).status_code for url in (start, place, *pages_of(search))} == {404}
    assert similar(client, layer, "a1").status_code == 404
    assert "no text to search" in client.get(reverse("reuse")).text
    client.force_login(reader)
    assert {client.get(url).status_code for url in (start, *pages_of(search))} == {200}
    assert client.post(start, SETTINGS).status_code == 403


def test_an_annotator_without_proposals_gets_no_reuse_of_that_work(
    client, search, annotator, lead, pair, lecture
):
    layer = Layer.objects.create(pair=pair, annotator=annotator, shows_proposals=False)
    client.force_login(annotator)
    assert {client.get(url).status_code for url in pages_of(search)} == {403}
    start = client.get(reverse("reuse"), follow=True).context
    assert not start["page"] and start["form"].offered == list(lecture.versions.all())
    assert similar(client, layer, "a1").context["elsewhere"] is None
    with pytest.raises(Refused):
        judging.draw_sample(search=search, actor=lead, groupings=[], judges=[annotator], seed=0)


def test_a_study_hides_unassigned_works_and_a_lead_is_blind_until_submitting(
    project, lead, annotator, pair
):
    Study.objects.update_or_create(project=project, defaults={"is_running": True})
    layer = Layer.objects.create(pair=pair, annotator=lead, shows_proposals=False)
    Assignment.objects.create(layer=layer, pair=pair)
    assert access.unaided_works(annotator) == access.unaided_works(lead) == {pair.work_id}
    Assignment.objects.update(submitted_at=timezone.now())
    Layer.objects.create(pair=pair, annotator=annotator, shows_proposals=True)
    assert access.unaided_works(annotator) == access.unaided_works(lead) == set()


def test_a_sample_has_the_size_of_equation_6_and_its_seed_draws_it_again(project, lead):
    add_lecture(project, lead, texts.numbered(30))
    search = searched(project, lead, between="anywhere")
    one, same, other = (
        judging.draw_sample(search=search, actor=lead, groupings=["qt"], judges=[lead], seed=n)
        for n in (1, 1, 2)
    )
    assert {name: len(items) for name, items in one.drawn.items()} == {"pairs": 112, "qt": 1}
    assert one.items == same.items and set(one.items) != set(other.items)


def test_two_judges_see_nothing_of_each_other_until_both_have_handed_in(search, lead, annotator):
    sample = judging.draw_sample(
        search=search, actor=lead, groupings=["qt"], judges=[lead, annotator], seed=0
    )
    assert len(sample.items) == 3, "a cluster that is also a pair is judged once"
    first, second = sample.judges.all()

    def baseline(user):
        return judging.outcome_for(user, sample).rows[0][2]

    with pytest.raises(Refused):
        judging.hand_in(judge=first, actor=lead)
    judge_all(first, wrong=sample.items[:1])
    judging.hand_in(judge=first, actor=lead)
    assert baseline(annotator) is None
    judge_all(second)
    assert (baseline(lead).right, baseline(annotator).right) == (2, 3)
    judging.hand_in(judge=second, actor=annotator)
    assert (baseline(annotator).right, baseline(annotator).disputed) == (2, 1)
    with pytest.raises(Refused):
        judge_all(second)


def test_only_its_judges_mark_a_sample(client, search, lead, annotator):
    client.force_login(annotator)
    asked = {"first": lead.pk, "seed": 0}
    assert client.post(reverse("reuse-precision", args=[search.pk]), asked).status_code == 403
    sample = judging.draw_sample(search=search, actor=lead, groupings=[], judges=[lead], seed=0)
    url = reverse("reuse-mark", args=[sample.pk, sample.items[0]])
    assert client.post(url, {"mark": "right"}).status_code == 404


def test_recall_is_measured_on_an_uploaded_table(as_lead, search):
    def upload(*rows):
        table = SimpleUploadedFile("known.tsv", "\n".join(["label\ta\tb", *rows]).encode())
        return as_lead.post(url, {"table": table}, follow=True)

    url = reverse("reuse-recall", args=[search.pk])
    close = "The keeper lit the lamp at dusk.\tAt dusk the old keeper lit the great lamp."
    free = "Nobody came to the harbour that night.\tAll evening long it stayed quite deserted."
    assert "No row of this table" in upload(f"0\t{free}").text
    assert "Looking for" in upload(f"1\t{close}", f"1\t{free}").text
    jobs.execute(RecallTrial, search.trials.get().pk)
    assert as_lead.get(url).text.count("<strong>50%</strong>") == 4


def test_the_focused_link_has_all_five_metrics_and_the_cosine(as_lead, layer, pair):
    pair.runs.get().proposals.update(cosine=0.87)
    page = as_lead.get(reverse("segment-details", args=[layer.pk]), {"at": "a1"})
    metrics = page.context["details"].metrics
    assert list(metrics) == ["edit", "ngram", "exclusive_ngram", "bleu", "sumo"]
    assert metrics["edit"] == 1 and "<dd>0.87</dd>" in "".join(page.text.split())


def test_similar_passages_leave_out_the_link_itself_and_other_projects(
    as_lead, lead, pair, lecture, outsider
):
    add_lecture(create_project(actor=outsider, name="Other"), outsider)
    found = similar(as_lead, own_layer(pair=pair, actor=lead), "a1").context["elsewhere"]
    assert [(like.version.work, like.number) for like in found.other_works] == [(lecture, 2)]
    assert found.this_work == []
