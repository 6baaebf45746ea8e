"""Several connections at once. PostgreSQL lets them overlap where SQLite puts them in line."""

from contextlib import nullcontext
from dataclasses import asdict
from functools import partial

import pytest

from alignment.aligning import Settings
from annotations import jobs
from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link
from annotations.layers.edit_path import Outcome, edit_layer
from annotations.models import Decision, Role, Run, Text
from annotations.people.accounts import issue_sign_in_token, redeem_sign_in_token
from annotations.refusals import Stale
from annotations.texts.corrections import correct_text
from annotations.texts.segments import span_of
from annotations.variants import editing
from annotations.works.pairs import own_layer
from tests.app.deciding import decided, named, seen, undo, work_of
from tests.building import anchor, ends, fresh, member, overlay_of, states
from tests.operations.scenes import long_pair, together
from tests.sharing import Tab

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def pair(project, lead):
    return long_pair(project, lead, 30)


def sent(layer, command, **more):
    """An edit on the state of this moment, to be applied later."""
    layer = fresh(layer)
    given = {"actor": layer.annotator, "token": layer.token, "command": command}
    return partial(edit_layer, layer=layer, **given, **more)


def insist(layer, numbers):
    """Link each of these segments to its like, and again whenever the state was stale."""
    for number in numbers:
        while True:
            try:
                before = fresh(layer).token
                edit = sent(layer, Link(ends(layer, (number, number))))
                if edit.keywords["token"] == before:
                    edit()
                    break
            except Stale:
                pass


def prefix(version, lead):
    text = version.current_text()
    correct_text(version=version, actor=lead, number=text.number, content=f"Ja {text.content}")


def kinds(results):
    return sorted(type(result).__name__ for result in results)


def test_of_six_tabs_on_one_state_exactly_one_edits(layer):
    results = together(*(sent(layer, Link(ends(layer, (n, n)))) for n in range(6)))
    assert kinds(results) == ["Outcome", *["Stale"] * 5]
    assert (fresh(layer).revision, layer.decisions.count()) == (1, 1)


def test_an_edit_that_arrives_six_times_at_once_is_applied_once(layer):
    results = together(*(sent(layer, Link(ends(layer, (0, 0))), key="same") for _ in range(6)))
    assert {result.change.pk for result in results} == {layer.changes.get().pk}
    assert fresh(layer).revision == 1


def test_tabs_that_try_again_lose_no_edit_and_no_count(layer):
    results = together(*(partial(insist, layer, range(n, 16, 4)) for n in range(4)))
    assert results == [None] * 4
    assert states(layer) == {(n, n): "confirmed" for n in range(16)}
    assert (fresh(layer).revision, fresh(layer).decided) == (16, 32)


def test_annotators_who_merge_at_once_do_not_undo_each_other(pair, project):
    users = [member(project, f"annotator-{n}", Role.ANNOTATOR) for n in range(4)]
    layers = [own_layer(pair=pair, actor=user) for user in users]
    merges = [sent(layer, Merge(anchor(layer, "a", 5 * n))) for n, layer in enumerate(layers)]
    results = together(*merges)
    assert set(kinds(results)) <= {"Outcome", "Stale"}
    merged = sum(isinstance(result, Outcome) for result in results)
    assert 30 - len(overlay_of(layers[0]).sides["a"]) == merged > 0


def test_of_two_corrections_of_one_text_one_is_stale(pair, lead):
    version = pair.a.version
    content = version.current_text().content
    correct = partial(correct_text, version=version, actor=lead, number=1)
    results = together(*(partial(correct, content=f"{word} {content}") for word in ("Ja", "Nein")))
    assert kinds(results) == ["Stale", "Text"]
    assert Text.objects.filter(version=version).count() == 2


def test_links_made_during_corrections_stay_on_their_words(pair, project, lead, annotator):
    layers = [own_layer(pair=pair, actor=user) for user in (lead, annotator)]

    def correct():
        for side in "abababab":
            prefix(pair.segmentation(side).version, lead)

    results = together(*(partial(insist, layer, range(1, 9)) for layer in layers), correct)
    assert not [result for result in results if isinstance(result, Exception)]
    for layer in layers:
        assert states(layer) == {(n, n): "confirmed" for n in range(1, 9)}
    text = pair.a.version.current_text().content
    assert all(text[slice(*span_of(row, "a"))].startswith("Satz") for row in Decision.objects.all())


def test_a_run_that_many_workers_are_given_is_carried_out_once(pair, monkeypatch):
    monkeypatch.setattr(jobs, "_taking", nullcontext())  # Workers are processes, and share no lock.
    run = Run.objects.create(pair=pair, settings=asdict(Settings(model=None)))
    assert together(*[partial(jobs.execute, Run, run.pk)] * 4) == [None] * 4
    run.refresh_from_db()
    assert (run.state, run.attempt, run.proposals.filter(linked=True).count()) == ("done", 1, 30)


def test_proposals_made_during_corrections_fit_the_corrected_text(layer, pair, lead):
    run = Run.objects.create(pair=pair, settings=asdict(Settings(model=None)))

    def align():
        while Run.objects.unfinished().exists():
            jobs.execute(Run, run.pk)

    results = together(align, lambda: [prefix(pair.a.version, lead) for _ in range(8)])
    assert not [result for result in results if isinstance(result, Exception)]
    spans = set(overlay_of(layer).sides["a"].spans()[1:])
    assert spans <= {span_of(row, "a") for row in run.proposals.all()}


def test_a_sign_in_link_lets_in_one_of_many(lead):
    results = together(*[partial(redeem_sign_in_token, token=issue_sign_in_token(user=lead))] * 6)
    assert kinds(results) == [*["NoneType"] * 5, "User"]


def test_editors_who_decide_on_variants_at_once_lose_nothing(project, lead, annotator):
    work = work_of(project, lead)

    def noting(user, lemma, **more):
        comparison = seen(user, work)
        given = {"comparison": comparison, "variants": dict([named(comparison, lemma)])}
        return partial(editing.decide, actor=user, category="Stil", note="So", **given, **more)

    rivals = noting(lead, "heim"), noting(annotator, "heim")
    repeats = [noting(lead, "Kahn", key="same") for _ in range(3)]
    results = together(*rivals, *repeats, noting(annotator, "hab"))
    assert (kinds(results[:2]), kinds(results[2:])) == (["Outcome", "Stale"], ["Outcome"] * 4)
    assert decided(lead, work) == dict.fromkeys(["heim", "hab", "Kahn"], "Stil So")
    results = together(*(partial(undo, user, work) for user in (lead, annotator) * 2))
    assert (kinds(results), decided(lead, work)) == ([*["Outcome"] * 3, "Refused"], {})


def test_editors_of_a_shared_layer_in_different_passages_all_succeed_at_once(pair, project, lead):
    users = [lead, *(member(project, f"lead-{n}", Role.LEAD) for n in range(3))]

    def work(tab, first):
        tab.link((first, first))
        tab.fix("a", first + 1, f"Ein anderer Satz von {tab.user.username}.")
        tab.split("b", first + 2)
        tab.note("a", first, tab.user.username)
        tab.link((first + 4, first + 4))
        tab.undo()

    tabs = [Tab(pair, user) for user in users]
    assert together(*(partial(work, tab, 7 * n) for n, tab in enumerate(tabs))) == [None] * 4
    layer = tabs[0].layer
    assert states(layer) == {(7 * n, 8 * n): "confirmed" for n in range(4)}
    notes = [overlay_of(layer).note(("a", 7 * n)) for n in range(4)]
    assert (notes, fresh(layer).decided) == ([user.username for user in users], 8)


def test_of_editors_who_write_on_one_segment_at_once_one_does_and_the_others_are_told(
    pair, project
):
    users = [member(project, f"annotator-{n}", Role.ANNOTATOR) for n in range(4)]
    tabs = together(*(partial(Tab, pair, user) for user in users))
    results = together(*(partial(tab.note, "a", 0, tab.user.username) for tab in tabs))
    assert kinds(results) == [*["Conflict"] * 3, "Outcome"]
    assert Decision.objects.get().note == Decision.objects.get().author.username
