"""A new file for a version: what is shown, kept and flagged."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotations.exports.texts import revision_file
from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Undo
from annotations.layers.edit_path import edit_layer
from annotations.models import Change, Level, Segmentation, Text, Version
from annotations.models.revisions import WayBack
from annotations.refusals import Refused, Stale
from annotations.studies.adjudicating import open_adjudication
from annotations.studies.assigning import assign_pair
from annotations.studies.gold import is_gold_in_doubt
from annotations.studies.setting_up import end_study
from annotations.texts.places import carried_offsets, carry_since
from annotations.texts.segmenting import segment_anew
from annotations.works import revising
from annotations.works.archiving import set_archived
from annotations.works.deleting import delete_work
from annotations.works.pairs import create_pair, own_layer
from annotations.works.revision_preview import Touched, preview_of
from annotations.works.stored_files import files_of
from annotations.works.storing import add_versions
from tests.app.revised_work import (
    CAPTAIN,
    FERRY,
    FOUR,
    ISLAND,
    MARKED,
    NEW,
    NOTED,
    RAIN,
    chapters,
    fix,
    linked,
    links,
    planned,
    save,
    segments,
    source_of,
    split_at,
    take_back,
    tei,
    upload,
    version_of,
)
from tests.building import anchor, do, ends, fresh, overlay_of
from tests.studying import OTHER_LINKS, annotate, gold, rule_for_the_first


@pytest.fixture
def layer(project, lead):
    return linked(project, lead, source_of(tei(*FOUR)))


def test_only_the_changed_sentence_is_flagged_and_a_moved_one_keeps_its_link(layer):
    do(layer, Note(anchor(layer, "a", 3), "Welche Insel?"))
    changed = RAIN.replace("regnete", "schneite")
    preview = upload(layer, ISLAND, FERRY, NEW, changed)
    assert segments(layer) == [ISLAND, FERRY, NEW, changed]
    assert links(layer) == {
        ISLAND: (3, "confirmed"),
        FERRY: (0, "confirmed"),
        changed: (1, "flagged"),
    }
    assert overlay_of(layer).note(("a", 0)) == "Welche Insel?"
    assert (preview.touched, preview.warnings) == (Touched(kept=2, flagged=1, lost=1), [])
    assert preview.differences.moved == [ISLAND]
    assert files_of(version_of(layer)) == [("new.xml", tei(ISLAND, FERRY, NEW, changed))]
    assert layer.pair.runs.last().state == "queued"


def test_a_permalink_follows_its_sentence_there_and_back(layer):
    old = version_of(layer).current_text().content
    upload(layer, NEW, ISLAND, FERRY, RAIN)
    text, at = version_of(layer).current_text(), old.index(ISLAND)
    assert carry_since(text, 1, (at, at + 1))[0] == text.content.index(ISLAND)
    assert carried_offsets(text.version_id, [(1, at)]) == [text.content.index(ISLAND)]
    take_back(layer, 2)
    text, at = version_of(layer).current_text(), old.index(CAPTAIN)
    assert carry_since(text, 1, (at, at + 1)) == (at, at + 1)
    assert carried_offsets(text.version_id, [(1, at)]) == [at]


def test_changes_of_markup_and_notes_show_and_flag_only_the_note(project, lead):
    layer = linked(project, lead, source_of(tei(MARKED, NOTED, CAPTAIN, ISLAND)))
    preview = upload(layer, FERRY, NOTED.replace("Logbuch", "Tagebuch"), CAPTAIN, ISLAND)
    (passage,), (marks,) = preview.differences.passages, preview.differences.marks
    assert (passage["old"], passage["new"], passage["place"]) == ("Logbuch", "Tagebuch", "note a)")
    assert (marks.kind, marks.removed, marks.added, marks.examples) == ("emphasis", 1, 0, ["Fähre"])
    assert [state for _j, state in links(layer).values()] == ["confirmed"] * 4 + ["flagged"]


def test_splits_and_merges_stay_and_can_still_be_undone(layer):
    do(layer, Merge(anchor(layer, "a", 2)))
    do(layer, split_at(layer, "als"))
    before = segments(layer)
    upload(layer, CAPTAIN, ISLAND, NEW, FERRY, RAIN)
    assert len(before) == 4
    assert segments(layer) == [f"{CAPTAIN} {ISLAND}", NEW, *before[:3]]
    do(layer, Undo())
    assert segments(layer)[-1] == RAIN


def test_new_text_gets_clauses_too(layer, lead):
    create_pair(a=version_of(layer), b=version_of(layer, "b"), actor=lead, level=Level.EDU)
    segment_anew(version_of(layer).segmentations.get(level=Level.EDU))
    before = segments(layer, Level.EDU)
    upload(layer, *FOUR, "Wir lachten, weil der Koch sang.")
    assert segments(layer, Level.EDU) == [*before, "Wir lachten,", "weil der Koch sang."]
    take_back(layer, 2)
    assert segments(layer, Level.EDU) == before


def test_a_blind_lead_learns_nothing_from_the_counts_of_what_others_linked(layer, lead, annotator):
    work = layer.pair.work
    (third,) = add_versions(work=work, actor=lead, sources=[source_of(tei(*FOUR, "Aus."))])
    pair = create_pair(a=version_of(layer, "b"), b=third, actor=lead)
    theirs = own_layer(pair=layer.pair, actor=annotator)
    do(theirs, Link(ends(theirs, (0, 0), (1, 1))))
    assert preview_of(lead, planned(layer, tei(*FOUR[1:]))).touched == Touched(kept=4, lost=2)
    assign_pair(pair=pair, actor=lead, annotator=lead, shows_proposals=False)
    assert preview_of(lead, planned(layer, tei(*FOUR[1:]))).touched == Touched(kept=3, lost=1)


def test_a_gold_and_its_rulings_stand_when_the_paragraphs_change_places(pair, lead, annotator):
    layer = annotate(pair, lead, lead)
    annotate(pair, lead, annotator, OTHER_LINKS)
    rule_for_the_first(pair, lead)
    end_study(project=pair.work.project, actor=lead)
    before, sentences = links(gold(pair)), segments(layer)
    source = source_of(" ".join([*sentences[2:], *sentences[:2]]).encode(), "a.txt")
    save(layer, revising.plan_upload(lead, version_of(layer), source))
    assert segments(layer)[-2:] == sentences[:2]
    adjudicated = open_adjudication(pair=fresh(layer).pair, actor=lead)[1]
    assert links(adjudicated) == before and adjudicated.rulings.filter(active=True).count() == 2
    assert not is_gold_in_doubt(gold(pair))


def test_the_preview_warns_of_just_the_typo_fixes_that_the_file_lacks(layer):
    fix(layer, "sechs", "sieben")
    fix(layer, "Mittag", "Abend")
    kept = [FERRY.replace("sechs", "sieben"), RAIN, CAPTAIN]
    preview = upload(layer, ISLAND, *kept)
    assert [(one["old"], one["new"]) for one in preview.lost_fixes] == [("Mittag", "Abend")]
    assert preview.warnings == ["1 typo fix that was made here would be lost."]
    assert preview_of(layer.annotator, planned(layer, tei(NEW, ISLAND, *kept))).warnings == []
    take_back(layer, 4)
    assert len(preview_of(layer.annotator, planned(layer, tei(*FOUR, NEW))).lost_fixes) == 2


def test_the_preview_warns_of_another_text_and_of_the_other_version(layer, lead):
    (other,) = preview_of(lead, planned(layer, tei(NEW, "Alle schliefen."))).warnings
    (twin,) = preview_of(lead, planned(layer, tei(*FOUR, "Ende."))).warnings
    assert "another text" in other and "the version B" in twin


def test_it_is_refused_for_the_same_file_after_a_split_and_during_a_study(layer, lead):
    with pytest.raises(Refused, match="nothing would change"):
        planned(layer, tei(*FOUR))
    plan = planned(layer, tei(*FOUR, NEW))
    do(layer, Merge(anchor(layer, "a", 0)))
    with pytest.raises(Stale):
        save(layer, plan)
    Segmentation.objects.update(frozen=True)
    with pytest.raises(Refused, match="during a study"):
        planned(layer, tei(*FOUR, NEW))
    assert version_of(layer).texts.count() == 1


@pytest.mark.parametrize("is_noted", [True, False])
def test_the_new_file_is_read_with_the_choices_of_the_old(project, lead, is_noted):
    layer = linked(project, lead, source_of(chapters(*FOUR), chapter=2, choice="original"))
    if not is_noted:
        Version.objects.update(read_as=None)
    save(layer, planned(layer, chapters(*FOUR[1:])))
    assert segments(layer) == ["Zwei", *FOUR[1:], "Endee."]
    assert version_of(layer).read_as == {"chapter": 2, "choice": "original"}


def test_a_typo_fix_cannot_leave_notes_without_a_text(project, lead):
    layer = linked(project, lead, source_of(tei(NOTED)))
    with pytest.raises(Refused, match="cannot be empty"):
        fix(layer, RAIN, "")


def test_a_text_is_downloaded_with_its_notes_set_apart(project, lead):
    version = version_of(linked(project, lead, source_of(tei(MARKED, NOTED, CAPTAIN))))
    assert revision_file(version, version.current_text()).content.decode() == (
        f"{FERRY} {RAIN}[a)] {CAPTAIN}\n\n{'-' * 20}\n\n[a)] So steht es im Logbuch.\n"
    )


def test_a_deleted_work_leaves_nothing_of_its_revisions(layer, lead):
    upload(layer, *FOUR, NEW)
    set_archived(work=layer.pair.work, actor=lead, archived=True)
    delete_work(work=layer.pair.work, actor=lead)
    assert not (WayBack.objects.exists() or Text.objects.exists())
    assert NEW not in str(list(Change.objects.values_list("details")))


def test_the_page_shows_first_and_saves_only_what_it_showed(client, layer, lead):
    client.force_login(lead)
    version = version_of(layer)
    sent = {"file": SimpleUploadedFile("<b>.xml", tei(*FOUR, "Ein &lt;i&gt;neuer Satz."))}
    url = client.post(reverse("new-revision", args=[version.pk]), sent).url
    assert "Ein &lt;i&gt;neuer Satz.</ins>" in client.get(url).text
    fix(layer, "sechs", "sieben")
    outdated = client.post(url, {"revision": 1}, follow=True).text
    assert "a moment ago" in outdated and "1 typo fix" in outdated
    listed = client.post(url, {"revision": 2}, follow=True).text
    assert "New file: &lt;b&gt;.xml" in listed
    assert "already saved revision 3" in client.post(url, {"revision": 2}, follow=True).text
    back = reverse("take-back-revision", args=[version.pk, 3])
    assert back in listed
    assert "Revision 3 was taken back" in client.post(back, {"revision": 3}, follow=True).text
    assert "already saved revision 4" in client.post(back, {"revision": 3}, follow=True).text
    assert (version.texts.count(), "sieben" in version.current_text().content) == (4, True)


def test_a_file_that_the_old_choices_do_not_fit_can_be_read_without_them(client, project, lead):
    version = version_of(linked(project, lead, source_of(chapters(*FOUR), chapter=2)))
    client.force_login(lead)
    sent = {"file": SimpleUploadedFile("b.xml", tei(*FOUR))}
    refused = client.post(reverse("new-revision", args=[version.pk]), sent, follow=True)
    assert refused.context["errors"] and "Read it without them" in refused.text
    again = client.get(refused.request["PATH_INFO"], {"upload": refused.context["upload"]})
    assert "Save as a new revision" in again.text


def test_the_browser_takes_verse_by_lines_and_a_revision_as_its_version_was_read(client, lead):
    verse = tei(body="<lg><l>Die Fähre legte ab,</l><l>der Regen fiel herab.</l></lg>")
    client.force_login(lead)
    files = {f"{side}-file": SimpleUploadedFile("v.xml", verse) for side in "ab"}
    client.post(reverse("new-comparison"), files | {"b-same": "on", "b-lines": "verse"})
    assert [one.count for one in Segmentation.objects.order_by("pk")] == [2, 1]
    assert not source_of(verse).reading.sentences
    for version in Version.objects.all():
        sent = {"file": SimpleUploadedFile("v.xml", verse.replace(b"Regen", b"Schnee"))}
        client.post(
            client.post(reverse("new-revision", args=[version.pk]), sent).url, {"revision": 1}
        )
    assert [(one.count, one.text.number) for one in Segmentation.objects.order_by("pk")] == [
        (2, 2),
        (1, 2),
    ]


def test_clauses_that_were_being_found_meanwhile_are_found_in_the_new_text(layer, lead):
    create_pair(a=version_of(layer), b=version_of(layer, "b"), actor=lead, level=Level.EDU)
    in_worker = version_of(layer).segmentations.select_related("text").get(level=Level.EDU)
    upload(layer, NEW, *FOUR)
    with pytest.raises(Stale):
        segment_anew(in_worker)
    segment_anew(version_of(layer).segmentations.get(level=Level.EDU))
    assert segments(layer, Level.EDU)[0] == NEW


def test_unsent_edits_reach_a_moved_sentence_and_keep_their_words_on_a_deleted_one(layer, lead):
    unsent = [
        Note(anchor(layer, "a", 3), "Welche Insel?"),
        Note(anchor(layer, "a", 2), "Warum?"),
        Classify(ends(layer, (2, 2)), labels=["Stil"], note="Schweigen"),
    ]
    do(layer, Note(anchor(layer, "a", 1), "Wetter"))
    upload(layer, ISLAND, FERRY, RAIN)
    for command in unsent:
        seen = {"token": fresh(layer).token, "texts": {"a": 1, "b": 1}}
        edit_layer(layer=fresh(layer), actor=lead, command=command, **seen)
    overlay = overlay_of(layer)
    assert [overlay.note(("a", n)) for n in range(3)] == ["Welche Insel?", "", "Wetter\nWarum?"]
    assert [(row.labels, row.note) for row in overlay.place_remarks["b", 2]] == [
        (["Stil"], "Schweigen")
    ]


def test_words_that_change_are_not_shown_as_the_context_of_another_change(layer):
    words = [f"Wort{n}" for n in range(80)]
    upload(layer, *FOUR, " ".join(words))
    changed = (word if n % 3 else word.upper() for n, word in enumerate(words))
    excerpts = planned(layer, tei(*FOUR, " ".join(changed))).step.excerpts()
    around = " ".join(f"{one['before']} {one['after']}" for one in excerpts).split()
    assert len(excerpts) > 1 and set(words[::3]).isdisjoint(around)
