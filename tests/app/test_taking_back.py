"""Taking a revision back, and bringing it back."""

import random

import pytest

from annotations.installation.backups import restore_backup, write_backup
from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.models import Decision
from annotations.refusals import Refused
from annotations.works.revision_preview import Touched, preview_of
from annotations.works.stored_files import files_of
from tests.app.revised_work import (
    CAPTAIN,
    FERRY,
    FOUR,
    ISLAND,
    MARKED,
    NEW,
    NOTED,
    RAIN,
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
from tests.building import anchor, do, ends, overlay_of, states


@pytest.fixture
def layer(project, lead):
    return linked(project, lead, source_of(tei(*FOUR)))


def test_taking_back_restores_links_and_file_and_keeps_later_work(layer):
    before, changed = links(layer), RAIN.replace("regnete", "schneite")
    upload(layer, FERRY, changed, ISLAND, NEW)
    do(layer, Link(ends(layer, (3, 4))))
    do(layer, Note(anchor(layer, "a", 2), "Später notiert"))
    do(layer, split_at(layer, "um sechs"))
    revised = links(layer)
    assert take_back(layer, 2).touched == Touched(kept=2, restored=2, lost=1)
    assert segments(layer) == ["Die Fähre legte", "um sechs Uhr ab.", RAIN, CAPTAIN, ISLAND]
    assert all(links(layer)[one] == before[one] for one in (RAIN, CAPTAIN, ISLAND))
    assert overlay_of(layer).note(("a", 4)) == "Später notiert"
    assert files_of(version_of(layer)) == [("a.xml", tei(*FOUR))]
    take_back(layer, 3)
    assert links(layer) == revised
    assert files_of(version_of(layer))[0][0] == "new.xml"


@pytest.mark.parametrize(
    "revised",
    [
        [FERRY, RAIN, NEW, CAPTAIN, ISLAND],
        [FERRY, RAIN, ISLAND, CAPTAIN],
        [FERRY, f'{RAIN}<note place="foot">{CAPTAIN}</note>', ISLAND],
    ],
)
def test_a_merge_that_a_revision_tore_apart_returns_with_its_link(layer, revised):
    do(layer, Merge(anchor(layer, "a", 1)))
    do(layer, Link(ends(layer, (1, 1), (1, 2))))
    before = segments(layer), states(layer)
    upload(layer, *revised)
    assert set(segments(layer)) - {NEW} == set(FOUR)
    take_back(layer, 2)
    assert (segments(layer), states(layer)) == before


@pytest.mark.parametrize(
    ("first", "revised", "returned"),
    [
        (FOUR, [NEW, *FOUR], [FERRY, RAIN, f"{CAPTAIN} {ISLAND}"]),
        (FOUR, [FERRY, CAPTAIN, RAIN, ISLAND], FOUR),
        ([FERRY, RAIN, f'{CAPTAIN}<note place="foot">{ISLAND}</note>'], FOUR, FOUR),
    ],
)
def test_a_later_merge_outlasts_taking_back_where_its_parts_still_adjoin(
    project, lead, first, revised, returned
):
    layer = linked(project, lead, source_of(tei(*first)))
    upload(layer, *revised)
    do(layer, Merge(anchor(layer, "a", len(revised) - 2)))
    merged = segments(layer)
    take_back(layer, 2)
    assert segments(layer) == returned
    take_back(layer, 3)
    assert segments(layer) == merged


def test_after_a_wrong_file_the_right_one_says_how_to_get_the_links_back(layer, lead):
    before, right = links(layer), tei(*FOUR, NEW)
    upload(layer, FERRY, "Alle schliefen.")
    (warning,) = preview_of(lead, planned(layer, right)).warnings
    assert warning.startswith("3 links were lost") and "take back revision 2 before" in warning
    assert preview_of(lead, planned(layer, tei(FERRY, "Alle schliefen.", "Ja."))).warnings == []
    take_back(layer, 2)
    assert (save(layer, planned(layer, right)).warnings, links(layer)) == ([], before)


def test_taking_back_keeps_a_flag_that_the_other_version_has_earned_since(layer):
    upload(layer, FERRY.replace("sechs", "acht"), RAIN.replace("wir", "sie"), CAPTAIN, ISLAND)
    fix(layer, "sechs", "neun", side="b")
    take_back(layer, 2)
    assert (links(layer)[FERRY], links(layer)[RAIN]) == ((0, "flagged"), (1, "confirmed"))


@pytest.mark.parametrize("seed", range(4))
def test_any_revisions_taken_back_one_by_one_leave_all_as_it_was(project, lead, seed):
    rng, sentences = random.Random(seed), [MARKED, NOTED, "Weh!", "Weh!", CAPTAIN, "Weh!", ISLAND]
    layer = linked(project, lead, source_of(tei(*sentences)), source_of(tei(*sentences)))

    def state():
        version, fields = version_of(layer), ("a_start", "a_end", "flagged")
        decisions = list(Decision.objects.order_by("pk").values_list(*fields))
        return version.current_text().marked, segments(layer), decisions, files_of(version)

    states = []
    for n in range(4):
        states.append(state())
        moved = sentences.pop(rng.randrange(len(sentences)))
        for one in rng.choice([moved, moved.replace("e", "a", 1), "Weh!"]), f"Neu {n}!":
            sentences.insert(rng.randrange(len(sentences)), one.replace("<nota", "<note"))
        upload(layer, *sentences)
        assert " ".join(segments(layer)).split() == version_of(layer).current_text().content.split()
    with pytest.raises(Refused, match="Begin with the latest"):
        take_back(layer, 2)
    for number in (5, 4, 3, 2):
        take_back(layer, number)
        assert state() == states.pop()


@pytest.mark.django_db(transaction=True)
def test_a_revision_can_be_taken_back_after_a_backup_is_restored(layer, tmp_path):
    before = links(layer)
    upload(layer, ISLAND, NEW, FERRY)
    write_backup(tmp_path / "backup.zip")
    upload(layer, NEW)
    restore_backup(tmp_path / "backup.zip", replace=True)
    take_back(layer, 2)
    assert (links(layer), files_of(version_of(layer))) == (before, [("a.xml", tei(*FOUR))])
