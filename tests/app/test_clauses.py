"""Clauses follow a version's language, and a page says where sentences stand in for them."""

from importlib import import_module

from django.apps import apps
from django.forms import model_to_dict

from alignment.reading import Reading
from annotations.layers.commands.linking import Link
from annotations.models import Pair, Run, Segmentation
from annotations.runs.requesting import start_run
from annotations.texts.clause_notices import without_clauses
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import sides_of
from annotations.works.archiving import archive_version, restore_version
from annotations.works.pairs import compare_versions, create_pair, own_layer
from annotations.works.storing import Source, create_work, describe_version
from tests.app.three import page_of, said
from tests.building import do, ends, source
from tests.studying import carried_out

GERMAN = "Die Fähre legte ab, weil der Nebel sich hob. Er wusste, dass sie nicht kam."
FRENCH = "Le bac partit, parce que la brume se levait. Il savait qu’elle ne viendrait pas."


def aligned(pair):
    for run in Run.objects.unfinished():
        carried_out(run)
    return Pair.objects.with_versions().get(pk=pair.pk)


def by_clauses(project, lead, *sources):
    a, b = create_work(project=project, actor=lead, title="Fähre", sources=sources).versions.all()
    return aligned(compare_versions(a=a, b=b, actor=lead, level="edu"))


def set_language(version, lead, language):
    fields = model_to_dict(version, ["siglum", "title", "date", "source_note"])
    describe_version(version=version, actor=lead, language=language, **fields)


def test_correcting_the_language_finds_the_clauses_anew_and_keeps_the_links(client, project, lead):
    pair = by_clauses(project, lead, source(GERMAN), source(GERMAN, language="fr"))
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 0))))
    assert (pair.a.count, pair.b.count) == (3, 2)

    set_language(pair.b.version, lead, "de")
    pair = aligned(pair)
    assert sides_of(pair)["b"].texts() == sides_of(pair)["a"].texts()
    assert pair.runs.last().made_at == pair.revisions
    assert layer.decisions.filter(kind="link", active=True).count() == 1
    client.force_login(lead)
    assert "German and English only" not in said(page_of(client, "pair", pair.pk))


def test_a_pair_that_rested_meanwhile_gets_its_clauses_when_it_is_restored(project, lead):
    pair = by_clauses(project, lead, source(GERMAN, language="fr"), source(GERMAN))
    archive_version(version=pair.b.version, actor=lead)
    set_language(pair.a.version, lead, "de")
    restore_version(version=pair.b.version, actor=lead)
    assert aligned(pair).a.count == 3


def test_clauses_that_the_first_release_found_follow_the_language_too(project, lead):
    pair = by_clauses(project, lead, source(GERMAN, language="fr"), source(GERMAN))
    Segmentation.objects.update(found_for="")
    import_module("annotations.migrations.0003_versions").note_languages_of_clauses(apps, None)
    set_language(pair.a.version, lead, "de")
    assert aligned(pair).a.count == 3


def test_imported_clauses_outlast_a_change_of_language(project, lead):
    work = create_work(project=project, actor=lead, title="T", sources=[source(FRENCH)] * 2)
    a, b = work.versions.all()
    pair = create_pair(a=a, b=b, actor=lead, level="edu")
    for side in (pair.a, pair.b):
        store_starts(side, side.text, [0, 15, 45], automatic=[0, 15, 45])
    set_language(pair.a.version, lead, "fr")
    start_run(pair=pair, actor=lead)
    assert aligned(pair).a.count == 3
    assert without_clauses([aligned(pair)]) == []


def test_every_run_and_page_says_that_french_clauses_are_sentences(client, project, lead):
    pair = by_clauses(project, lead, source(GERMAN), source(FRENCH, language="fr"))
    assert "split into sentences" in carried_out(start_run(pair=pair, actor=lead)).notices[0][0]
    client.force_login(lead)
    pages = dict.fromkeys(("pair", "pair-synopsis", "pair-overview"), pair.pk)
    pages |= {"work-synopsis": pair.work_id, "workbench": own_layer(pair=pair, actor=lead).pk}
    for name, pk in pages.items():
        page = said(page_of(client, name, pk))
        assert "B (French) is split into sentences" in page, name
        assert page.count("German and English only") == 1, name


def test_a_file_that_brings_french_clauses_gets_no_notice(project, lead):
    reading = Reading(text=FRENCH, format="rs3", edus=((0, 14), (15, 44), (45, len(FRENCH))))
    pair = by_clauses(project, lead, source(GERMAN), Source(reading=reading, language="fr"))
    assert without_clauses([pair]) == []
