"""The author's notes and the speakers of a play, from TEI files to their links."""

import pytest

from alignment.aligning import METHODS, Guidance, Settings, Side, align, side_of
from alignment.edition import Version
from alignment.messages import InputError
from alignment.reading import ReadingOptions, marked_text, read, with_notes
from alignment.segmenting import segment_reading

FERRY = "The ferry left the northern landing before dawn"
FOG = "Thick fog lay over the whole river that morning"
BELL = "A cracked bell rang somewhere on the far bank"
COINS = "Every passenger paid with two copper coins"
GEESE = "Some farmers had brought geese for the market"
REMARK = "The old ferryman told me this himself in his kitchen."


def version(body, level="sentence", **options):
    xml = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'
    reading = with_notes(read(xml.encode(), "a.xml", ReadingOptions(**options)))
    cut = segment_reading(reading, level, "en")
    return Version(siglum="A", segments=cut.segments, **marked_text(reading).marked_fields())


def prose(*sentences):
    """A tuple is a sentence with its note."""
    written = (
        f"{one}." if isinstance(one, str) else f"{one[0]}.<note>{one[1]}</note>"
        for one in sentences
    )
    return version("".join(f"<p>{one}</p>" for one in written))


def play(*speeches, **options):
    written = (f"<sp><speaker>{who}</speaker><l>{line}</l></sp>" for who, line in speeches)
    return version("".join(written), **options)


def links(a, b, guidance=None, **settings):
    chosen = Settings(**{"model": None, **settings})
    found = align(side_of(a), side_of(b), chosen, guidance=guidance)
    return [(link.a, link.b) for link in found.links]


def test_like_notes_follow_their_passages_when_those_change_places():
    a = prose((FERRY, "Ibid."), FOG, BELL, (COINS, "Ibid."), GEESE)
    b = prose((COINS, "Ibid."), GEESE, (FERRY, "Ibid."), FOG, BELL)
    assert links(a, b) == [(0, 2), (1, 3), (2, 4), (3, 0), (4, 1), (5, 6), (6, 5)]


def test_a_short_note_is_not_linked_to_its_like_at_another_place():
    a = prose((FERRY, "Ibid., p. 12."), FOG, BELL)
    b = prose(FERRY, FOG, (BELL, "Ibid., p. 12."))
    assert links(a, b) == [(0, 0), (1, 1), (2, 2)]


def test_a_long_note_is_followed_to_another_place():
    assert (3, 3) in links(prose((FERRY, REMARK), FOG, BELL), prose(FERRY, FOG, (BELL, REMARK)))


def test_a_note_that_was_written_anew_is_linked_by_its_place_unless_that_was_rejected():
    a = prose((FERRY, REMARK), FOG, (BELL, "See the parish books."))
    b = prose((FERRY, "Doubtful. Others name Tuesday."), FOG, (BELL, "See the parish books."))
    assert links(a, b)[3:] == [(3, 3), (3, 4), (4, 5)]
    assert links(a, b, Guidance(unlinked_a=frozenset({3})))[3:] == [(4, 5)]


def test_a_note_that_became_a_sentence_is_linked_in_both_directions():
    a, b = prose((FERRY, REMARK), FOG, BELL), prose(FERRY, REMARK[:-1], FOG, BELL)
    assert links(a, b) == [(0, 0), (1, 2), (2, 3), (3, 1)]
    assert links(b, a) == [(0, 0), (1, 3), (2, 1), (3, 2)]


def test_a_short_note_is_found_as_the_next_sentence_and_nowhere_else():
    a = prose((FERRY, "On Ash Wednesday."), FOG, BELL)
    assert (3, 1) in links(a, prose(FERRY, "On Ash Wednesday", FOG, BELL))
    assert links(a, prose(FERRY, FOG, BELL, "On Ash Wednesday")) == [(0, 0), (1, 1), (2, 2)]


def test_the_short_sentence_of_a_long_note_moves_into_the_text_with_the_rest():
    a = prose((FERRY, f"Quite certain. {REMARK}"), FOG, BELL)
    b = prose(FERRY, FOG, BELL, f"Quite certain. {REMARK[:-1]}")
    assert links(a, b)[3:] == [(3, 3), (4, 4)]


def test_a_note_that_went_into_its_sentence_is_linked_without_displacing_that_sentence():
    a = prose((FERRY, "On Ash Wednesday."), FOG, BELL)
    b = prose(f"{FERRY} (on Ash Wednesday)", FOG, BELL)
    assert links(a, b) == [(0, 0), (1, 1), (2, 2), (3, 0)]
    assert links(a, b, multiple=False) == [(0, 0), (1, 1), (2, 2)]


@pytest.mark.parametrize("method", METHODS)
def test_notes_change_no_link_between_the_running_texts(method):
    plain = links(prose(FERRY, FOG, BELL), prose(FOG, FERRY, COINS), method=method)
    a, b = prose((FERRY, f"{FOG}."), FOG, BELL), prose(FOG, (FERRY, f"{FOG}."), COINS)
    assert links(a, b, method=method) == [*plain, (3, 3)]


def test_a_confirmed_link_between_a_note_and_a_sentence_stays():
    a, b = prose((FERRY, REMARK), FOG), prose((FERRY, REMARK), FOG, BELL)
    guidance = Guidance(confirmed=frozenset({(2, 2)}))
    assert links(a, b, guidance, multiple=False) == [(0, 0), (1, 1), (2, 2)]


def test_a_translated_note_is_linked_and_has_its_cosine():
    a = prose((FERRY, REMARK), FOG)
    b = prose(
        ("Die Fähre legte vor dem Morgengrauen ab", "Das erzählte mir der alte Fährmann selbst."),
        "Dichter Nebel lag an jenem Morgen über dem Fluss",
    )
    last = align(side_of(a), side_of(b)).links[-1]
    assert (last.a, last.b) == (2, 2)
    assert last.cosine > 0.5


@pytest.mark.parametrize("notes", [((0, 0), None), (None, (0, 1)), (None,)])
def test_notes_that_do_not_fit_their_side_are_refused(notes):
    with pytest.raises(InputError, match=r"[Nn]otes must"):
        align(Side(("One.", "Two."), notes=notes), Side(("One.",)), Settings(model=None))


@pytest.mark.parametrize("level", ["sentence", "edu"])
@pytest.mark.parametrize("lines", [None, "sentences", "segments"])
def test_a_speaker_belongs_to_the_speech(level, lines):
    scene = play(("Mr. Reed.", "Cast off!"), ("Ann", "Not yet."), level=level, lines=lines)
    assert scene.segment_texts() == ["Mr. Reed.\n\nCast off!", "Ann\n\nNot yet."]


def test_a_speaker_who_says_nothing_does_not_join_the_next_speech():
    scene = version("<sp><speaker>Ann</speaker></sp><sp><speaker>Reed</speaker><p>Well?</p></sp>")
    assert scene.segment_texts() == ["Ann", "Reed\n\nWell?"]


@pytest.mark.parametrize("level", ["sentence", "edu"])
@pytest.mark.parametrize("lines", [None, "sentences", "segments"])
def test_the_directions_after_a_name_belong_to_the_speech_too(level, lines):
    scene = version(
        "<sp><speaker>Ann</speaker><stage>rises. She waves.</stage><stage>(Softly)</stage>"
        "<l>Not yet.</l><stage>She sits.</stage><l>Now.</l></sp>"
        "<sp><speaker>Reed</speaker><stage>nods.</stage></sp><stage>Night falls.</stage>",
        level,
        lines=lines,
    )
    assert scene.segment_texts() == [
        "Ann\n\nrises. She waves.\n\n(Softly)\n\nNot yet.",
        *("She sits.", "Now.", "Reed\n\nnods.", "Night falls."),
    ]
    assert side_of(scene).segments == ("Not yet.", "She sits.", "Now.", "nods.", "Night falls.")


def test_a_sign_that_stands_outside_the_direction_does_not_part_it_from_the_speech():
    scene = version("<sp><speaker>Ann</speaker><stage>(softly)</stage>.<p>Not yet.</p></sp>")
    assert scene.segment_texts() == ["Ann\n\n(softly)\n\n.\n\nNot yet."]


def test_a_name_and_a_direction_that_are_segments_elsewhere_are_linked_with_their_speech():
    a = version(f"<sp><speaker>Ann</speaker><stage>softly.</stage><l>{FOG}.</l></sp>")
    assert links(a, prose("Curtain", "ANN", "Softly", FOG)) == [(0, 1), (0, 2), (0, 3)]
    assert links(a, prose("ANN (softly)", FOG)) == [(0, 0), (0, 1)]


def test_a_line_is_not_linked_to_its_like_from_another_speaker():
    a = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Reed", "Come away!"), ("Ann", f"{BELL}."))
    b = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Ann", "Come away!"), ("Ann", f"{BELL}."))
    assert links(a, b) == [(0, 0), (1, 1), (3, 3)]


def test_a_whole_line_that_went_to_another_speaker_keeps_its_link():
    a = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Reed", f"{BELL}."))
    b = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Ann", f"{BELL}."))
    assert links(a, b) == [(0, 0), (1, 1), (2, 2)]


def test_a_speaker_who_got_another_name_keeps_her_links():
    a = play(("Ann", f"{FERRY}."), ("Reed", f"{FOG}."), ("Ann", "Come away!"))
    b = play(("Hannah", f"{FERRY}."), ("Reed", f"{FOG}."), ("Hannah", "Come away!"))
    assert links(a, b) == [(0, 0), (1, 1), (2, 2)]


def test_the_line_of_a_person_who_was_cut_is_not_linked_to_its_like_from_one_who_stayed():
    a = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Boy", "Come away!"), ("Ann", f"{BELL}."))
    b = play(("Reed", f"{FERRY}."), ("Ann", f"{FOG}."), ("Reed", "Come away!"), ("Ann", f"{BELL}."))
    assert links(a, b) == [(0, 0), (1, 1), (3, 3)]


def test_names_that_a_plain_text_has_as_segments_are_linked_with_their_speeches():
    a = play(("Reed.", f"{FERRY}."), ("Ann", f"{FOG}."), ("Reed.", f"{BELL}."))
    b = prose("REED", FERRY, "ANN", FOG, "BOY", BELL)
    assert links(a, b) == [(0, 0), (0, 1), (1, 2), (1, 3), (2, 5)]
    assert links(b, a) == [(0, 0), (1, 0), (2, 1), (3, 1), (5, 2)]
    assert links(a, b, multiple=False) == [(0, 1), (1, 3), (2, 5)]
