"""A release in another project: the first time, with its sources, and over an earlier one."""

import json
from dataclasses import replace

import pytest
from django.urls import reverse

from alignment.reading import Anchored
from alignment.release import read_release, write_release
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import Link, Mark
from annotations.layers.shapes import shapes_of
from annotations.models import Layer, Pair, Role, Version, Work
from annotations.models.imports import Arrival, RestoredPair
from annotations.models.studies import BulkImport, Release
from annotations.people.accounts import create_project
from annotations.studies.assigning import withdraw
from annotations.studies.setting_up import (
    end_study,
    guidelines_of,
    set_up,
    start_study,
)
from annotations.studies.submitting import reopen
from annotations.texts.corrections import correct_text
from annotations.works.archiving import archive_version, restore_version
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import add_versions, create_work, rename_work, set_archived
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, member, source, states
from tests.releasing import assert_imports_as_made, outcomes, said, studied_pairs
from tests.studying import (
    annotate,
    assign,
    finish,
    gold,
    imported,
    measured,
    released,
    settle,
    zipped,
)

THIRD = texts.SECOND.replace("Beton", "Holz")
LINES = [
    {"id": "rain", "a": ["Es regnete.", "Wir blieben. Leider."], "b": ["Regen.", "Wir blieben."]},
    {"id": "snow", "a": ["Es schneite.", "Alle froren."], "b": ["Schnee fiel."], "a_par": [0, 1]},
    {"id": "hail", "a": ["Es hagelte,", "als er kam."], "b": ["Hagel."], "a_sent": [0, 0]},
]
JSONL = "\n".join(map(json.dumps, LINES)).encode()


@pytest.fixture
def elsewhere(lead):
    return create_project(actor=lead, name="Elsewhere")


@pytest.fixture
def first(project, settled, lead, elsewhere):
    """The first release, which the other project has imported."""
    content = released(project, lead)
    imported(elsewhere, lead, {"1.zip": content})
    return content


def pair_in(project, **fields):
    return Pair.objects.with_versions().get(work__project=project, **fields)


def row(project, lead, content):
    (entry,) = imported(project, lead, {"release.zip": content}).values()
    return entry


def rules(project, lead, shapes, guidelines="Link by meaning."):
    set_up(project=project, actor=lead, name=project.name, guidelines=guidelines, shapes=shapes)


def shapes_in(project):
    project.refresh_from_db()
    return shapes_of(project)


def unassign(pair, lead):
    for assignment in pair.assignments.all():
        reopen(assignment=assignment, actor=lead)
        withdraw(assignment=assignment, actor=lead)


def with_third_version(pair, lead):
    (third,) = add_versions(work=pair.work, actor=lead, sources=[source(THIRD)])
    return create_pair(a=third, b=pair.a.version, actor=lead)


@pytest.mark.parametrize("with_texts", [True, False])
def test_a_varied_study_imports_as_it_was_made(project, settled, lead, annotator, with_texts):
    archived = make_pair(project, lead, texts.FIRST, THIRD, "Archived")
    annotate(archived, lead, annotator)
    set_archived(work=archived.work, actor=lead, archived=True)
    imported(project, lead, {"pairs.jsonl": JSONL})
    annotate(pair_in(project, level="edu"), lead, annotator, {(0, 0), (1, 0)})
    annotate(with_third_version(settled, lead), lead, annotator, {(2, 0), (3, 1), (4, 1)})
    rules(project, lead, "1:1")
    there = assert_imports_as_made(project, lead, with_texts=with_texts)
    assert [work.versions.count() for work in there.works.order_by("pk")] == [3, 2]
    assert shapes_in(there) == "1:1"


def test_corrected_texts_and_segments_import_as_they_were_made(project, pair, lead, annotator):
    layer = own_layer(pair=pair, actor=lead)
    start = texts.FIRST.index("und seine")
    do(layer, Split(("a", (start, start + 3))))
    do(layer, Merge(anchor(layer, "b", 0)))
    correct_text(version=pair.b.version, actor=lead, number=1, content=f"𝔄lso: {THIRD}")
    annotate(fresh(layer).pair, lead, annotator, {(0, 1), (1, 2), (2, 3), (4, 0), (5, 0)})
    assert assert_imports_as_made(project, lead)
    assert assert_imports_as_made(project, lead, with_texts=False)


@pytest.mark.parametrize(("with_texts", "words"), [(True, "verloren"), (False, "")])
def test_a_witness_keeps_its_lacunae(project, lead, annotator, with_texts, words):
    whole = source(texts.SECOND)
    damaged = replace(whole, reading=replace(whole.reading, lacunae=(Anchored(0, "verloren"),)))
    work = create_work(project=project, actor=lead, title="T", sources=[source(THIRD), damaged])
    a, b = work.versions.all()
    annotate(create_pair(a=a, b=b, actor=lead), lead, annotator, {(0, 0)})
    there = assert_imports_as_made(project, lead, with_texts=with_texts)
    assert pair_in(there).b.text.lacunae == [[0, words]]


def test_an_archived_version_is_no_part_of_a_release(project, settled, lead, annotator):
    other = with_third_version(settled, lead)
    annotate(other, lead, annotator, {(2, 0)})
    archive_version(version=other.a.version, actor=lead)
    there = assert_imports_as_made(project, lead)
    assert there.works.get().versions.count() == 2
    restore_version(version=other.a.version, actor=lead)
    assert_imports_as_made(project, lead, over=there)
    archive_version(version=there.works.get().versions.last(), actor=lead)
    report = imported(there, lead, {"all.zip": released(project, lead)})
    assert "in the archive" in said(report["Die Fähre/C-A/sentence"])
    assert there.works.get().versions.count() == 3


def test_links_that_the_projects_rules_forbid_import_whole(project, settled, lead, elsewhere):
    rules(elsewhere, lead, "1:1", "Our own.")
    entry = row(elsewhere, lead, released(project, lead))
    assert (entry["outcome"], "keeps its rules" in said(entry)) == ("imported", True)
    assert studied_pairs(elsewhere) == studied_pairs(project)
    assert (shapes_in(elsewhere), guidelines_of(elsewhere)) == ("1:1", "Our own.")


def test_a_work_that_cannot_be_stored_leaves_nothing_and_stops_no_other(
    project, settled, lead, annotator, elsewhere
):
    annotate(make_pair(project, lead, texts.FIRST, THIRD, "Other"), lead, annotator)
    contents = read_release(released(project, lead))
    bad, good = contents.pairs
    both = replace(bad.gold, no_counterpart=bad.gold.no_counterpart | {("a", 0)})
    content = write_release(replace(contents, pairs=(replace(bad, gold=both), good)))
    report = imported(elsewhere, lead, {"release.zip": content})
    assert outcomes(report) == {bad.id: "failed", good.id: "imported"}
    assert [work.title for work in elsewhere.works.all()] == ["Other"]


@pytest.mark.parametrize("way", ["together", "in a ZIP", "earlier", "earlier and renamed"])
def test_a_release_without_texts_imports_with_its_jsonl(project, lead, annotator, elsewhere, way):
    imported(project, lead, {"pairs.jsonl": JSONL})
    layer = own_layer(pair=pair_in(project, work__title="rain"), actor=lead)
    do(layer, Split(("a", (25, 32))))
    for title in ("rain", "hail"):
        annotate(pair_in(project, work__title=title), lead, annotator, {(0, 0)})
    files = {"release.zip": released(project, lead, with_texts=False)}
    assert set(outcomes(imported(elsewhere, lead, files)).values()) == {"failed"}
    assert not Release.objects.filter(project=elsewhere).exists()
    if way.startswith("earlier"):
        imported(elsewhere, lead, {"pairs.jsonl": JSONL})
    else:
        files["pairs.jsonl"] = JSONL
    if way.endswith("renamed"):
        rename_work(work=project.works.get(title="rain"), actor=lead, title="Regen")
        files = {"release.zip": released(project, lead, "Renamed", with_texts=False)}
    report = imported(elsewhere, lead, {"all.zip": zipped(files)} if "ZIP" in way else files)
    assert set(outcomes(report).values()) == {"imported"}
    assert set(studied_pairs(elsewhere)) == set(studied_pairs(project))
    assert sorted(work.title for work in elsewhere.works.all()) == ["hail", "rain", "snow"]
    assert set(outcomes(imported(elsewhere, lead, files)).values()) == {"known"}


def test_a_release_without_texts_finds_them_in_an_apparatus(project, lead, annotator, elsewhere):
    tei = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>Es <app>
        <rdg wit="#A">regnete</rdg><rdg wit="#B">schneite</rdg></app>.</p></body></text></TEI>"""
    annotate(make_pair(project, lead, "Es regnete.", "Es schneite."), lead, annotator, {(0, 0)})
    files = {"release.zip": released(project, lead, with_texts=False), "both.xml": tei.encode()}
    assert list(outcomes(imported(elsewhere, lead, files)).values()) == ["imported"]


def test_a_missing_text_is_named_and_its_pair_can_follow(
    project, settled, lead, annotator, elsewhere
):
    annotate(with_third_version(settled, lead), lead, annotator, {(2, 0)})
    files = {"release.zip": released(project, lead, with_texts=False)}
    two = {"a.txt": texts.FIRST.encode(), "b.txt": texts.SECOND.encode(), "readme.txt": b"Hello."}
    report = imported(elsewhere, lead, files | two)
    assert "has that of C." in said(report["Die Fähre/C-A/sentence"])
    assert "does not use" in said(report["readme.txt"])
    report = imported(elsewhere, lead, files | {"c.txt": THIRD.encode()})
    assert list(outcomes(report).values()) == ["known", "imported"]
    assert elsewhere.works.get().versions.count() == 3


def test_a_pair_that_is_here_the_other_way_round_gets_the_same_links(
    project, settled, lead, elsewhere
):
    make_pair(elsewhere, lead, texts.SECOND, texts.FIRST)
    content = released(project, lead)
    assert [row(elsewhere, lead, content)["outcome"] for _ in "12"] == ["imported", "known"]
    assert set(states(gold(pair_in(elsewhere)))) == {(j, i) for i, j in texts.LINKS}


def test_a_later_release_brings_its_changes_and_says_which(
    client, project, settled, lead, elsewhere, first
):
    before = studied_pairs(project)
    settle(settled, lead, 1, 1, reason="Both are asides.")
    rules(project, lead, "n:m")
    second = released(project, lead, "Ferry 2.0")
    entry = row(elsewhere, lead, second)
    assert entry["outcome"] == "updated"
    assert "New links in the gold: A 3 ↔ B 6. New or changed rulings: A 3 ↔ B 6." in said(entry)
    assert (studied_pairs(elsewhere), shapes_in(elsewhere)) == (studied_pairs(project), "n:m")
    client.force_login(lead)
    page = client.get(reverse("import-report", args=[BulkImport.objects.latest("pk").pk]))
    assert "Updated: 1." in page.text and "New links in the gold" in page.text
    assert row(elsewhere, lead, second)["outcome"] == "known"
    assert "Links that leave the gold: A 3 ↔ B 6." in said(row(elsewhere, lead, first))
    assert studied_pairs(elsewhere) == before
    imported(elsewhere, lead, {"a.zip": second, "b.zip": first})
    assert studied_pairs(elsewhere) == studied_pairs(project)


def test_a_later_release_brings_changed_new_and_withdrawn_submissions(
    project, settled, lead, elsewhere, first
):
    second = settled.assignments.last()
    reopen(assignment=second, actor=lead)
    finish(second.layer, {(1, 4)})
    annotate(settled, lead, lead)
    entry = row(elsewhere, lead, released(project, lead, "Ferry 2.0"))
    assert "New submissions: annotator-3. Changed submissions: annotator-2." in said(entry)
    assert studied_pairs(elsewhere) == studied_pairs(project)
    assert "Submissions that no longer count: annotator-3." in said(row(elsewhere, lead, first))
    assert_imports_as_made(project, lead, over=elsewhere)
    assert pair_in(elsewhere).layers.filter(kind=Layer.Kind.IMPORTED).count() == 3


def test_a_later_release_brings_corrections_and_keeps_peoples_own_links(
    project, pair, lead, annotator, colleague, elsewhere
):
    annotate(pair, lead, annotator)
    assert_imports_as_made(project, lead, over=elsewhere)
    own = own_layer(pair=pair_in(elsewhere), actor=lead)
    do(own, Link(ends(own, (0, 2), (4, 1))))
    start_study(project=elsewhere, actor=lead)
    unassign(pair, lead)
    correct_text(version=pair.b.version, actor=lead, number=1, content=THIRD)
    start = texts.FIRST.index("und seine")
    do(own_layer(pair=pair, actor=lead), Split(("a", (start, start + 3))))
    rename_work(work=pair.work, actor=lead, title="The ferry")
    Version.objects.filter(pk=pair.b.version_id).update(siglum="R", date="1948")
    annotate(pair_in(project), lead, colleague, {(0, 2), (1, 3), (2, 4), (4, 0), (5, 1)})
    entry = row(elsewhere, lead, released(project, lead, "Ferry 2.0"))
    for words in ("segments of A have", "text of R has", "description of R", "need a review: 1."):
        assert words in said(entry)
    assert studied_pairs(elsewhere) == studied_pairs(project)
    assert states(own) == {(0, 2): "confirmed", (5, 1): "flagged"}
    assert pair_in(elsewhere).b.frozen


def mark_the_gold(pair, lead):
    do(gold(pair), Mark([anchor(gold(pair), "a", 0)], "lacuna"), lead)


def correct_the_text(pair, lead):
    correct_text(version=pair.b.version, actor=lead, number=1, content=THIRD)


@pytest.mark.parametrize(
    "work_here",
    [
        mark_the_gold,
        correct_the_text,
        lambda pair, lead: settle(pair, lead, 1, "neither", reason="We agree."),
        lambda pair, lead: annotate(pair, lead, lead),
        lambda pair, lead: assign(pair, lead, lead),
    ],
)
def test_a_release_never_sets_aside_what_people_did_here(
    project, settled, lead, elsewhere, first, work_here
):
    work_here(pair_in(elsewhere), lead)
    settle(settled, lead, 1, 1)
    second = released(project, lead, "Ferry 2.0")
    layers = Layer.objects.filter(pair__work__project=elsewhere).values_list("pk", "revision")
    before = set(layers), pair_in(elsewhere).revisions
    for content in (first, second):
        assert row(elsewhere, lead, content)["outcome"] == "failed"
    assert (set(layers.all()), pair_in(elsewhere).revisions) == before
    set_archived(work=elsewhere.works.get(), actor=lead, archived=True)
    assert row(elsewhere, lead, second)["outcome"] == "imported"


def test_a_release_without_texts_keeps_the_reasons_that_are_here(
    project, settled, lead, elsewhere, first
):
    bare = released(project, lead, "Ferry 1.0 bare", with_texts=False)
    assert row(elsewhere, lead, bare)["outcome"] == "known"
    settle(settled, lead, 1, 1)
    bare = released(project, lead, "Ferry 2.0", with_texts=False)
    assert row(elsewhere, lead, bare)["outcome"] == "updated"
    assert studied_pairs(elsewhere) == studied_pairs(project)


def test_a_pair_that_a_later_release_lacks_stays_and_is_named(project, settled, lead, annotator):
    other = make_pair(project, lead, texts.FIRST, THIRD, "Other")
    annotate(other, lead, annotator)
    there = assert_imports_as_made(project, lead)
    set_archived(work=other.work, actor=lead, archived=True)
    assert "stay in the project: Other (A ↔ B)." in said(row(there, lead, released(project, lead)))
    assert len(studied_pairs(there)) == 2


def test_a_project_has_its_own_release_only_while_nothing_has_changed(project, settled, lead):
    content = released(project, lead)
    assert row(project, lead, content)["outcome"] == "known"
    end_study(project=project, actor=lead)
    settle(settled, lead, 1, 1)
    entry = row(project, lead, content)
    assert (entry["outcome"], "leave the gold: A 3 ↔ B 6." in said(entry)) == ("failed", True)
    assert Work.objects.count() == Release.objects.count() == 1


def test_another_study_of_the_same_texts_replaces_nothing(lead, elsewhere, first):
    other = create_project(actor=lead, name="Rivals")
    annotate(make_pair(other, lead, texts.FIRST, texts.SECOND), lead, lead, {(0, 0)})
    entry = row(elsewhere, lead, released(other, lead))
    assert (entry["outcome"], "“Ferry 1.0 (2)”" in said(entry)) == ("imported", True)
    assert len(set(studied_pairs(elsewhere))) == 2


def test_a_boundary_that_was_corrected_here_outlasts_a_release(project, settled, lead, elsewhere):
    layer = own_layer(pair=make_pair(elsewhere, lead, texts.FIRST, texts.SECOND), actor=lead)
    do(layer, Merge(anchor(layer, "b", 0)))
    assert "split or merged here" in said(row(elsewhere, lead, released(project, lead)))
    assert (pair_in(elsewhere).b.count, pair_in(elsewhere).layers.count()) == (5, 1)


@pytest.mark.parametrize(("is_edited", "outcome"), [(False, "updated"), (True, "failed")])
def test_a_later_release_knows_a_pair_that_was_restored_without_a_record(
    project, settled, lead, elsewhere, first, is_edited, outcome
):
    for records in (Arrival, RestoredPair):
        records.objects.all().delete()
    if is_edited:
        mark_the_gold(pair_in(elsewhere), lead)
    settle(settled, lead, 1, 1)
    assert row(elsewhere, lead, released(project, lead, "Ferry 2.0"))["outcome"] == outcome


def test_a_ruling_for_somebody_who_has_left_imports_with_its_reason(project, settled, lead):
    there = assert_imports_as_made(project, lead)
    leaving = settled.assignments.first()
    reopen(assignment=leaving, actor=lead)
    withdraw(assignment=leaving, actor=lead)
    assert_imports_as_made(project, lead, over=there)
    (pair,) = read_release(released(there, lead)).pairs
    assert [layer.annotator for layer in pair.layers] == ["annotator-2"]
    assert (pair.rulings[0].choice, pair.rulings[0].reason[:10]) == (
        "former-annotator",
        "The Kaffee",
    )


def as_of_0_1_0(content):
    """It named no study and no version, and a lead's edits in the workbench were no rulings."""
    contents = replace(read_release(content), version_keys=(), study_key="")
    pairs = (
        replace(pair, rulings=tuple(one for one in pair.rulings if one.reason))
        for pair in contents.pairs
    )
    return write_release(replace(contents, pairs=tuple(pairs)))


def compared(project):
    (level,) = measured(project)["levels"]
    return [(one["first"], one["second"], one["pairs"]) for one in level["annotators"]]


@pytest.mark.parametrize("form", [bytes, as_of_0_1_0])
def test_the_annotators_of_two_studies_stay_different_people(
    project, settled, lead, elsewhere, form
):
    rivals = create_project(actor=lead, name="Rivals")
    theirs = make_pair(rivals, lead, texts.FIRST, THIRD, "Other")
    for name in ("one", "two"):
        annotate(theirs, lead, member(rivals, name, Role.ANNOTATOR))
    row(elsewhere, lead, form(released(project, lead)))
    content = form(released(rivals, lead, "Rivals 1"))
    assert "as “annotator-1 (2)”" in said(row(elsewhere, lead, content))
    apart = [("annotator-1", "annotator-2", 1), ("annotator-1 (2)", "annotator-2 (2)", 1)]
    assert compared(elsewhere) == apart
    for again in (content, released(rivals, lead, "Rivals 2")):
        assert row(elsewhere, lead, again)["outcome"] == "known"
    joint = released(elsewhere, lead, "Joint")
    assert len({k.annotator for pair in read_release(joint).pairs for k in pair.layers}) == 4
    assert set(outcomes(imported(elsewhere, lead, {"joint.zip": joint})).values()) == {"known"}
    assert compared(elsewhere) == apart
    assert_imports_as_made(elsewhere, lead)


def test_the_annotators_of_one_study_stay_the_same_people_on_other_works(
    project, settled, lead, annotator, colleague, elsewhere, first
):
    set_archived(work=settled.work, actor=lead, archived=True)
    other = make_pair(project, lead, texts.FIRST, THIRD, "Other")
    for user in (annotator, colleague):
        annotate(other, lead, user)
    row(elsewhere, lead, released(project, lead, "Ferry 2.0"))
    assert compared(elsewhere) == [("annotator-1", "annotator-2", 2)]


def test_a_project_has_its_own_old_release_though_its_gold_was_edited(project, settled, lead):
    do(gold(settled), Mark([anchor(gold(settled), "a", 2)], "lacuna"), lead)
    content = as_of_0_1_0(released(project, lead))
    assert row(project, lead, content)["outcome"] == "known"
    contents = read_release(content)
    (pair,) = contents.pairs
    pair = replace(pair, rulings=(replace(pair.rulings[0], reason="Nobody said this here."),))
    other = write_release(replace(contents, pairs=(pair,)))
    assert row(project, lead, other)["outcome"] == "failed"
