"""Word proposals: when they are computed, in which order, and what is kept of them."""

import pytest
from django.db import OperationalError, connection
from django.urls import reverse

from annotations import jobs
from annotations.installation.precomputing import precompute_pair
from annotations.models import Pair, Run
from annotations.models.word_proposals import WantedWords, WordLinking, WordProposal
from annotations.runs.requesting import start_run
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_passage
from annotations.word_links import linking
from annotations.word_links.passages import layer_passages
from annotations.works.archiving import set_archived
from annotations.works.deleting import delete_work
from tests.app.three import page_of, said
from tests.building import make_pair, propose
from tests.linking_words import link_all_words, propose_words
from tests.small_models import save_bert
from tests.translated import ENGLISH, GERMAN, GLOSSARY, translated_pair


@pytest.fixture
def small_model(settings, tmp_path):
    settings.EMBEDDING_MODELS = [save_bert(tmp_path / "model")]


@pytest.fixture
def translation(project, lead):
    return translated_pair(project, lead)


@pytest.fixture
def one_by_one(monkeypatch):
    monkeypatch.setattr(linking, "_CHARACTERS_A_BATCH", 1)
    monkeypatch.setattr(jobs, "_SECONDS_A_REPORT", 0)


def progress(user, pair):
    return Comparison(
        user, Pair.objects.with_versions().get(pk=pair.pk), ViewChoices()
    ).word_progress


def awaiting(pair):
    pair = Pair.objects.with_versions().get(pk=pair.pk)
    return [one.a.segments[0] for one in layer_passages(pair, None) if one.awaits_proposals]


def status(client, user, pair):
    client.force_login(user)
    return page_of(client, "pair-word-progress", pair.pk)


def test_a_run_is_followed_by_the_links_of_its_words(project, lead, real_model):
    pair = translated_pair(project, lead, GERMAN[:3], ENGLISH[:3])
    jobs.execute(Run, start_run(pair=pair, actor=lead).pk, patient=False)
    link_all_words()
    first, second, _third = layer_passages(pair, None)
    assert ((4, 9), (4, 9)) in [(link.a, link.b) for link in first.links]  # Fähre and ferry
    assert {one.kind for one in second.findings} == {"number", "dropped"}
    assert not WordProposal.objects.exclude(texts=None).exists()


def test_an_opened_passage_goes_ahead_of_a_book(translation, lead, small_model, one_by_one):
    assert (progress(lead, translation).done, progress(lead, translation).total) == (0, 6)
    book = WordLinking.objects.get()

    def open_the_last(stage, done, total):
        if done == 1:
            layer_passages(translation, None, [("b", 5)], finds=False)

    waiting = WordProposal.objects.waiting()
    jobs.execute(WordLinking, book.pk, progress=open_the_last)
    assert (WordLinking.objects.get().state, waiting.count()) == ("queued", 5)
    jobs.execute(WantedWords, WantedWords.objects.get().pk)
    assert 5 not in awaiting(translation)
    assert len(awaiting(translation)) >= 4
    jobs.execute(WordLinking, book.pk)
    assert awaiting(translation) == []
    assert not progress(lead, translation).is_under_way


def test_linking_steps_aside_for_a_run_and_a_killed_worker_loses_one_batch(
    translation, lead, small_model, one_by_one
):
    progress(lead, translation)
    book = WordLinking.objects.get()

    def end(stage, done, total):
        if done == 2:
            raise SystemExit

    with pytest.raises(SystemExit):
        jobs.execute(WordLinking, book.pk, progress=end)
    assert progress(lead, translation).done == 2
    start_run(pair=translation, actor=lead)
    jobs.execute(WordLinking, book.pk)
    assert (progress(lead, translation).done, WordLinking.objects.get().state) == (3, "queued")


def test_works_take_turns(translation, project, lead, small_model, one_by_one, monkeypatch):
    monkeypatch.setattr(linking, "_PASSAGES_A_TURN", 4)
    essay = translated_pair(project, lead, GERMAN[:2], ENGLISH[:2])
    assert (progress(lead, translation).done, progress(lead, essay).done) == (0, 0)
    for job in WordLinking.objects.order_by("pk"):
        jobs.execute(WordLinking, job.pk)
    assert (progress(lead, translation).done, progress(lead, essay).done) == (4, 2)


def test_a_correction_asks_only_for_its_own_passage(translation, lead, small_model):
    progress(lead, translation)
    link_all_words()
    correct_passage(version=translation.a.version, actor=lead, number=1, span=(4, 9), words="Barke")
    assert awaiting(translation) == [0]
    link_all_words()
    assert (awaiting(translation), WordProposal.objects.count()) == ([], 7)


def test_in_one_language_only_reworded_passages_need_the_model(project, lead, small_model):
    same, long = "Die Fähre kam spät.", "Am Ufer lagen an jenem Abend drei alte Boote im %s."
    pair = make_pair(
        project,
        lead,
        f"{same} {long % 'Schilf'} Wir gingen heim.",
        f"{same} {long % 'Sand'} Dann kehrte man zurück.",
    )
    propose(pair, [(0, 0), (1, 1), (2, 2)])
    comparison = Comparison(lead, pair, ViewChoices())
    assert comparison.synopsis and comparison.word_progress.total == 0
    assert not WordProposal.objects.exists()
    read = layer_passages(pair, None)
    assert [(len(one.links), one.awaits_proposals) for one in read] == [
        (5, False),
        (12, False),
        (0, True),
    ]
    assert WordProposal.objects.count() == 1


def test_a_missing_model_is_named_once_and_can_be_tried_again(
    translation, lead, reader, client, settings, tmp_path
):
    settings.EMBEDDING_MODELS = [str(tmp_path / "model")]
    assert "0 of 6 passages" in said(status(client, lead, translation))
    link_all_words()
    page = status(client, lead, translation)
    assert "The words could not be linked. The model" in said(page)
    assert page.xpath("//button") and not status(client, reader, translation).xpath("//button")
    opened = layer_passages(translation, None, [("a", 1)])[0]
    assert (opened.awaits_proposals, opened.links, opened.findings) == (False, (), ())
    assert not (WordProposal.objects.linked().exists() or WantedWords.objects.exists())
    assert WordLinking.objects.get().state == "failed"

    save_bert(tmp_path / "model")
    client.force_login(lead)
    client.post(reverse("retry-word-links", args=[translation.work_id]))
    link_all_words()
    assert "The words are linked." in said(status(client, lead, translation))


@pytest.mark.django_db(transaction=True)
def test_reading_goes_on_while_nothing_can_be_written(translation, lead, client, small_model):
    def locked(execute, sql, *more):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("database is locked")
        return execute(sql, *more)

    client.force_login(lead)
    with connection.execute_wrapper(locked):
        assert "Fischer" in said(page_of(client, "pair-synopsis", translation.pk))
        assert layer_passages(translation, None, [("a", 1)])[0].links == ()
    assert awaiting(translation) == list(range(6))


def test_without_a_model_a_translation_says_so_and_starts_nothing(translation, lead, client):
    assert "only with a language model" in said(status(client, lead, translation))
    assert [one.links + one.findings for one in layer_passages(translation, None)] == [()] * 6
    assert not (WordProposal.objects.exists() or WordLinking.objects.exists())
    propose_words(translation, GLOSSARY)
    assert progress(lead, translation).notice == ""


def test_imported_proposals_hold_until_a_model_aligns(translation, lead, real_model):
    assert propose_words(translation, GLOSSARY) == 6
    assert (progress(lead, translation).done, WordLinking.objects.count()) == (6, 0)
    propose_words(translation, GLOSSARY | {"Fähre": "late", "spät": "ferry"})
    links = layer_passages(translation, None)[0].links
    assert (links[1].a, links[1].b, links[1].score) == ((4, 9), (15, 19), 0.95)
    jobs.execute(Run, start_run(pair=translation, actor=lead).pk)
    assert progress(lead, translation).done == 0
    link_all_words()
    assert progress(lead, translation).done == progress(lead, translation).total > 0


def test_a_draft_is_not_linked_whole_while_its_run_is_to_come(translation, lead, real_model):
    translation.runs.update(is_draft=True)
    run = start_run(pair=translation, actor=lead)
    assert progress(lead, translation).is_under_way and not WordProposal.objects.exists()
    jobs.execute(Run, run.pk)
    assert WordProposal.objects.waiting().count() == len(awaiting(translation)) > 0


def test_the_archive_stops_linking_and_restoring_takes_it_up(translation, lead, small_model):
    progress(lead, translation)
    set_archived(work=translation.work, actor=lead, archived=True)
    assert awaiting(translation) == [] and not progress(lead, translation).is_under_way
    assert not (WordLinking.objects.unfinished().exists() or WordProposal.objects.exists())
    set_archived(work=translation.work, actor=lead, archived=False)
    assert len(awaiting(translation)) == 6
    link_all_words()
    assert awaiting(translation) == []
    set_archived(work=translation.work, actor=lead, archived=True)
    delete_work(work=translation.work, actor=lead)
    assert not (WordLinking.objects.exists() or WordProposal.objects.exists())


def test_precompute_links_the_words(translation, real_model):
    translation.runs.all().delete()
    assert precompute_pair(pair=translation)[1] and awaiting(translation) == []
    WordProposal.objects.all().delete()
    assert [precompute_pair(pair=translation)[1] for _time in range(2)] == [True, False]
    assert WordProposal.objects.linked().exists()


def test_proposals_that_nobody_has_any_more_are_discarded(translation, lead, small_model):
    progress(lead, translation)
    link_all_words()
    used = set(WordProposal.objects.values_list("pk", flat=True))
    like = WordProposal.objects.values("work_id", "model", "links", "linked_at").first()
    WordProposal.objects.bulk_create(WordProposal(digest=str(n), **like) for n in range(100))
    correct_passage(version=translation.b.version, actor=lead, number=1, span=(4, 9), words="boat")
    progress(lead, translation)
    link_all_words()
    assert WordProposal.objects.count() == 6 + 2 * 12
    assert WordProposal.objects.filter(pk__in=used).count() == 5
    assert awaiting(translation) == []
