"""What a program learns of markup, verse and notes."""

from tests.marked_pair import layer_on


def test_a_text_gives_its_markup_and_all_notes(api, project, lead):
    text = api.get(f"versions/{layer_on(project, lead).pair.a.version_id}/text/")

    def words(one):
        return text["text"][one["start"] : one["end"]]

    assert text["text"][: text["running_end"]].endswith("ist schmal.")
    emphasis = [(words(one), one["value"]) for one in text["markup"] if one["kind"] == "emphasis"]
    assert emphasis == [("Fähre", "italic"), ("sechs", "bold")]
    first, second = text["author_notes"]
    assert (second["label"], words(second)) == ("b)", "Es waren zwölf Bauern.")
    (aside,) = text["asides"]
    assert aside["kind"] == "editor"
    assert text["notes"] == [
        {"offset": first["anchor"], "text": words(first)},
        {"offset": second["anchor"], "text": words(second)},
        {"offset": aside["offset"], "text": "Im Druck <verschmiert>."},
    ]


def test_segments_give_their_line_speaker_note_and_changes_of_emphasis(api, project, lead):
    layer = layer_on(project, lead)
    segments = api.all(f"versions/{layer.pair.a.version_id}/segments/")
    assert (segments[4]["speaker"], segments[4]["lines"]) == ("Jakob", "15")
    notes = [(one["author_note"]["label"], one["page"]) for one in segments if one["author_note"]]
    assert notes == [("a)", "7"), ("a)", "7"), ("b)", "8")]
    changes = api.get(f"layers/{layer.pk}/segments/a/2/")["emphasis_changes"]
    assert changes == ["italics lost", "italics gained"]
