from collections import Counter

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import AcceptAbove, Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.undoing import Undo
from annotations.models import Pair
from annotations.models.studies import Assignment
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.studies import assigning, setting_up, submitting
from annotations.studies.assigning import Plan
from annotations.works.pairs import own_layer
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, states
from tests.studying import OTHER_LINKS, annotate, assign, finish, measured


def test_a_seed_decides_which_share_is_annotated_twice(project, lead, annotator, colleague):
    pairs = [make_pair(project, lead, "Eins.", "Zwei.") for _ in range(10)]
    people = [annotator, colleague, lead]
    drawn = assigning.draw(pairs, Plan(annotators=people, share=40, seed=7))
    assert drawn == assigning.draw(pairs[::-1], Plan(annotators=people[::-1], share=40, seed=7))
    assert drawn != assigning.draw(pairs, Plan(annotators=people, share=40, seed=8))
    assert sorted(Counter(pair for pair, _ in drawn).values()) == [1] * 6 + [2] * 4
    assert sorted(Counter(user for _, user in drawn).values()) == [4, 5, 5]
    plan = Plan(annotators=[colleague], main=annotator, share=50)
    assert assigning.assign_pairs(project=project, actor=lead, plan=plan, most=8) == 8
    assert [Assignment.objects.of(user).count() for user in (annotator, colleague)] == [8, 4]


def test_readers_and_outsiders_cannot_be_assigned(pair, lead, reader, outsider):
    for user in (reader, outsider):
        with pytest.raises(Refused):
            assign(pair, lead, user)


def test_submitting_needs_a_persons_decision_on_every_segment(pair, lead, annotator):
    layer = assign(pair, lead, annotator, shown=True)
    do(layer, AcceptAbove(0.5))
    do(layer, MarkRest())
    with pytest.raises(Refused, match="9 segments still need"):
        submitting.submit(layer=fresh(layer), actor=annotator)
    assert pair.assignments.open().exists()
    finish(layer, texts.LINKS)
    assert pair.assignments.submitted().exists()


def test_marking_the_rest_is_one_step_and_keeps_the_links(pair, lead, annotator):
    layer = assign(pair, lead, annotator, shown=True)
    do(layer, Link(ends(layer, (0, 2))))
    do(layer, MarkRest())
    assert (states(layer), fresh(layer).decided) == ({(0, 2): "confirmed"}, 11)
    do(layer, Undo())
    assert fresh(layer).decided == 2


def test_a_submitted_layer_is_closed_until_the_lead_reopens_it(pair, lead, annotator):
    layer = annotate(pair, lead, annotator)
    with pytest.raises(PermissionDenied):
        do(layer, Undo())
    with pytest.raises(PermissionDenied):
        submitting.reopen(assignment=pair.assignments.get(), actor=annotator)
    submitting.reopen(assignment=pair.assignments.get(), actor=lead)
    do(layer, Undo())
    assert overlay_of(layer).state(("a", 2)) == "open"


def test_segments_are_frozen_for_everybody_until_the_study_ends(project, pair, layer, annotator):
    lead, merge = layer.annotator, Merge(anchor(layer, "a", 0))
    assigned = assign(pair, lead, annotator)
    for frozen in (layer, assigned):
        with pytest.raises(Refused, match="during a study"):
            do(frozen, merge)
    with pytest.raises(Refused, match="not submitted"):
        setting_up.end_study(project=project, actor=lead)
    finish(assigned, texts.LINKS)
    setting_up.end_study(project=project, actor=lead)
    with pytest.raises(Refused, match=r"agreement or the gold of Die Fähre.*Mend a boundary"):
        do(layer, merge)


def test_withdrawing_thaws_only_segments_that_no_other_assignment_has(pair, lead, annotator):
    assign(pair, lead, annotator)
    assign(pair, lead, lead)
    for assignment, is_frozen in zip(pair.assignments.all(), (True, False), strict=True):
        assigning.withdraw(assignment=assignment, actor=lead)
        assert Pair.objects.get().a.frozen == is_frozen


def test_the_lead_hears_of_a_bad_boundary(client, project, pair, lead, annotator):
    layer = assign(pair, lead, annotator)
    client.force_login(annotator)
    client.post(reverse("report-boundary", args=[layer.pk]), {"at": "a3", "remark": "Two in one"})
    client.force_login(lead)
    page = client.get(reverse("study", args=[project.pk])).content.decode()
    assert "Two in one" in page and "Winter ohne Eisgang" in page


def test_earlier_work_is_kept_and_recorded_but_guides_no_proposals(pair, lead, annotator):
    layer = own_layer(pair=pair, actor=annotator)
    do(layer, Link(ends(layer, (0, 2))))
    start_run(pair=pair, actor=annotator, guided_by=layer)
    assert assign(pair, lead, annotator) == layer
    assert states(layer) == {(0, 2): "confirmed"}
    assert pair.assignments.get().began_earlier and fresh(layer).saw_proposals
    assert not layer.runs.exists()
    assigning.show_proposals(assignment=pair.assignments.get(), actor=lead, shown=True)
    with pytest.raises(Refused, match="guided"):
        start_run(pair=pair, actor=annotator, guided_by=fresh(layer))


def test_a_project_can_allow_only_links_of_one_to_one(project, lead, layer):
    setting_up.set_up(project=project, actor=lead, name="Strict", guidelines="", shapes="1:1")
    do(layer, Link(ends(layer, (1, 3))))
    with pytest.raises(Refused, match="only one link"):
        do(layer, Link(ends(layer, (1, 4))))
    do(layer, Link(ends(layer, (1, 4)), replacing=ends(layer, (1, 3))))


def test_the_workbench_shows_the_guidelines_without_their_html(client, project, pair, lead):
    layer = assign(pair, lead, lead)
    client.force_login(lead)
    assert b"Link by meaning" in client.get(layer.get_absolute_url()).content
    written = "## Ours\n\n<script>x</script> [y](javascript:z)"
    setting_up.set_up(project=project, actor=lead, name="S", guidelines=written, shapes="1:n")
    page = client.get(layer.get_absolute_url()).content.decode()
    assert "<h2>Ours</h2>" in page and "&lt;script&gt;x" in page and 'href="javascript' not in page


def test_query_counts_do_not_grow_with_the_pairs(client, disputed, lead, annotator, colleague):
    project = disputed.work.project

    def counts():
        measured(project)
        found = []
        for user, name in [(lead, "study"), (lead, "agreement"), (annotator, "queue")]:
            client.force_login(user)
            with CaptureQueriesContext(connection) as queries:
                assert client.get(reverse(name, args=[project.pk])).status_code == 200
            found.append(len(queries))
        return found

    before = counts()
    for _ in range(3):
        pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
        annotate(pair, lead, annotator)
        annotate(pair, lead, colleague, OTHER_LINKS)
    assert counts() == before
