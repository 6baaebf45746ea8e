"""Whose a note is, its label, and its own markup."""

import pytest

from alignment.marked_text import MarkedText
from alignment.reading import with_notes
from alignment.reading._regaining import with_markup_of
from tests.engine.reading.samples import (
    docx,
    epub,
    flat_odt,
    left_out,
    marked,
    offers,
    page_xml,
    pdf,
    reading,
    run,
    signed,
    tei,
)


def word_note(kind, number, content, style=""):
    look = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
    return f'<w:{kind} w:id="{number}"><w:p>{look}{content}</w:p></w:{kind}>'


def call(kind, number):
    return f'<w:r><w:{kind}Reference w:id="{number}"/></w:r>'


def web_note(words, label="1", said=""):
    return (
        f'<p>Eis<a href="#n" role="doc-noteref">{label}</a> taut.</p><p id="n" {said}>{words}</p>'
    )


STARRED = r"{\rtf1\ansi Eis{\super *}{\footnote {\super *} D\'fcnn}}"
ONE_NOTE = [
    tei('<p>Eis<note n="1">Sehr <hi rend="i">dünn</hi>.</note> taut.</p>'),
    docx(
        f"<w:p>{run('Eis')}{call('footnote', 7)}{run(' taut.')}</w:p>",
        footnotes=word_note("footnote", 7, run(" Sehr ") + run("dünn", look="<w:i/>") + run(".")),
    ),
    flat_odt(
        "<text:p>Eis<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>"
        'Sehr <text:span text:style-name="T">dünn</text:span>.</text:p></text:note-body>'
        "</text:note> taut.</text:p>",
        styles='<office:styles><style:style style:name="T" style:family="text">'
        '<style:text-properties fo:font-style="italic"/></style:style></office:styles>',
    ),
    r"{\rtf1\ansi Eis{\super\chftn{\footnote\chftn Sehr {\i d\'fcnn}.}} taut.}",
    "<html>" + web_note("<sup>1</sup> Sehr <i>dünn</i>.", "<sup>[1]</sup>"),
    epub(web_note("1. Sehr <em>dünn</em>.")),
    "Eis[^a] taut.\n\n[^a]: Sehr *dünn*.",
    "*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nEis[1] taut.\n\n[Footnote 1: Sehr\n_dünn_.]",
]


@pytest.mark.parametrize("content", ONE_NOTE, ids=lambda content: reading(content).format)
def test_a_note_has_the_same_label_and_emphasis_in_every_format(content):
    found = reading(content)
    assert (found.text, found.markup) == ("Eis taut.", ())
    assert signed(found) == [("note", "1", "Sehr dünn.")]
    assert "Notes, kept beside the text and compared: 1" in left_out(found)
    whole = with_notes(found)
    assert (whole.text, marked(whole)) == ("Eis taut.\n\nSehr dünn.", [("dünn", "italic")])
    assert [(note.anchor, note.label) for note in whole.appended] == [(3, "1")]


def test_a_printed_note_has_its_sign_and_a_caption_its_kind():
    body = [(40, 500 - 12 * n, 10, "Das Eis auf dem Fluss taut nun bald.") for n in range(1, 5)]
    first = "BT /F 10 Tf 40 500 Td (Das Eis) Tj /F 6 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts ( taut.) Tj ET"
    foot = "BT /F 5 Tf 3 Ts 40 60 Td (1) Tj /F 8 Tf 0 Ts ( Sehr ) Tj /I 8 Tf (dünn) Tj ET"
    found = reading(pdf([first, *body, foot]))
    assert (signed(found), found.markup) == ([("note", "1", "Sehr dünn")], ())
    assert marked(found.notes[0]) == [("dünn", "italic")]
    regions = ("paragraph", "Eis*) taut."), ("footnote", "*) Dünn."), ("caption", "Am Ufer.")
    assert [note[::2] for note in signed(reading(page_xml(*regions)))] == [
        ("note", "Dünn."),
        ("caption", "Am Ufer."),
    ]


def test_a_caption_is_compared_and_the_report_says_so():
    found = reading("<html><p>Eis.</p><figure><figcaption>Am Ufer</figcaption></figure>")
    assert signed(found) == [("caption", "", "Am Ufer")]
    assert "Captions, kept beside the text and compared: 1" in left_out(found)
    assert with_notes(found).text == "Eis.\n\nAm Ufer"


@pytest.mark.parametrize(
    ("numbering", "expected"),
    [
        ("", ["1", "2", "i"]),
        ('<w:footnotePr><w:numFmt w:val="chicago"/></w:footnotePr>', ["*", "†", "i"]),
        ('<w:footnotePr><w:numStart w:val="9"/></w:footnotePr>', ["9", "10", "i"]),
        ('<w:endnotePr><w:numFmt w:val="upperLetter"/></w:endnotePr>', ["1", "2", "A"]),
    ],
)
def test_notes_are_numbered_as_word_shows_them(numbering, expected):
    content = docx(
        f"<w:p>{run('Eis')}{call('footnote', 5)}{call('footnote', 2)}{call('endnote', 1)}</w:p>",
        footnotes=word_note("footnote", 2, run("B")) + word_note("footnote", 5, run("A")),
        endnotes=word_note("endnote", 1, run("C")),
        settings=numbering,
    )
    assert [note.label for note in reading(content).notes] == expected


def test_rtf_counts_endnotes_apart():
    content = r"{\rtf1\ftnnalc Eis{\footnote\chftn A}{\footnote\ftnalt\chftn B}{\footnote\chftn C}}"
    assert [note.label for note in reading(content).notes] == ["a", "i", "b"]


def test_a_typed_mark_is_the_label_and_no_part_of_the_note():
    mark = '<w:r><w:footnoteReference w:id="1" w:customMarkFollows="1"/><w:t>*</w:t></w:r>'
    word = docx(f"<w:p>{run('Eis')}{mark}</w:p>", footnotes=word_note("footnote", 1, run("* Dünn")))
    for found in map(reading, (word, STARRED, r"{\rtf1\ansi Eis*{\footnote * D\'fcnn}}")):
        assert (found.text, found.markup, signed(found)) == ("Eis", (), [("note", "*", "Dünn")])


def test_in_rtf_raised_letters_are_a_mark_only_before_a_note_without_a_number():
    found = reading(
        r"{\rtf1 Eis{{\super a){\*\footnote a)\pard\plain Tau}}} m{\super 2}"
        r"{\footnote\pard{\super\chftn} Fluss}}"
    )
    assert found.text == "Eis m2"
    assert signed(found) == [("note", "a)", "Tau"), ("note", "1", "Fluss")]


def test_a_text_that_was_stored_with_a_typed_mark_keeps_it_and_gains_its_note():
    found = reading(STARRED[:-1] + r" taut {\i bald}.}")
    gained = with_markup_of(found, MarkedText(text="Eis* taut bald."))
    assert (gained.text, marked(gained)) == ("Eis* taut bald.\n\nDünn", [("bald", "italic")])
    assert [gained.text[: note.anchor].rstrip("*") for note in gained.notes] == ["Eis"]


def test_changes_that_are_tracked_only_in_a_note_give_two_states():
    words = f"<w:del>{run('Dick', 'delText')}</w:del><w:ins>{run('Dünn')}</w:ins>"
    content = docx(
        f"<w:p>{run('Eis')}{call('footnote', 1)}</w:p>", footnotes=word_note("footnote", 1, words)
    )
    assert offers(reading(content))["state"] == "final"
    assert [reading(content, state=one).notes[0].text for one in ("first", "final")] == [
        "Dick",
        "Dünn",
    ]


def test_a_note_that_begins_with_its_own_number_keeps_it_in_a_list():
    content = '<html><p>Eis<a href="#n" role="doc-noteref">1</a><ol><li id="n">1. Mose 8.</ol>'
    assert signed(reading(content)) == [("note", "1", "1. Mose 8.")]


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("So im Druck. Anm. d. Hg.", "editor"),
        ("A pun.—Tr.", "editor"),
        ("[Editor’s note: a pun.]", "editor"),
        ("Jeu de mots (N.d.T.)", "editor"),
        ("A pun. [Ed.]", "editor"),
        ("[A pun. It is lost.—Tr.]", "editor"),
        ("See Smith (ed.)", "note"),
        ("Darwin, Origin, 2nd ed.", "note"),
        ("I thank the editor.", "note"),
    ],
)
def test_a_note_that_an_editor_has_signed_is_not_the_authors(words, kind):
    assert signed(reading(f"<html>{web_note(words)}")) == [(kind, "1", words)]


@pytest.mark.parametrize(
    "content",
    [
        tei('<p>Eis<note type="editorial">Dünn</note> taut.</p>'),
        "<html>" + web_note("Dünn", said='class="editor-note"'),
        '<html><p>Eis taut.</p><div class="transnote">Dünn</div>',
        docx(
            f"<w:p>{run('Eis')}{call('footnote', 1)}{run(' taut.')}</w:p>",
            footnotes=word_note("footnote", 1, run("Dünn"), "Herausgeberanmerkung"),
        ),
        r"{\rtf1\ansi{\stylesheet{\s3 Editor's Note;}}Eis{\footnote\pard\s3 D\'fcnn} taut.}",
    ],
    ids=lambda content: reading(content).format,
)
def test_a_note_that_is_named_as_an_editors_is_not_compared(content):
    whole = with_notes(reading(content))
    assert whole.text == "Eis taut."
    assert [(note.kind, note.text) for note in whole.notes] == [("editor", "Dünn")]
    assert "An editor’s notes, kept apart and not compared: 1" in left_out(whole)


def test_what_an_editor_adds_in_brackets_leaves_the_note_the_authors():
    found = reading("<html>" + web_note("Sehr <i>dünn. [Er irrt.—Ed.]</i>"))
    assert signed(found) == [("note", "1", "Sehr dünn."), ("editor", "", "[Er irrt.—Ed.]")]
    assert marked(with_notes(found)) == [("dünn.", "italic")]


def test_a_comment_in_a_page_from_google_docs_is_not_the_authors():
    found = reading(
        '<html><p>Eis<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup> taut.</p>'
        '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Prüfen!</p></div>'
    )
    assert (with_notes(found).text, signed(found)) == ("Eis taut.", [("comment", "a", "Prüfen!")])


def test_a_comment_on_a_note_stays_out_of_that_note():
    content = docx(
        f"<w:p>{run('Eis')}{call('footnote', 1)}</w:p>",
        footnotes=word_note("footnote", 1, run("Sehr") + call("comment", 1) + run(" dünn.")),
        comments=word_note("comment", 1, run("Prüfen!")),
    )
    whole = with_notes(reading(content))
    assert whole.text == "Eis\n\nSehr dünn."
    assert signed(whole) == [("comment", "", "Prüfen!")]
    assert "Comments, which are not compared: 1" in left_out(whole)


def test_emphasis_around_a_mark_neither_enters_the_note_nor_is_cut_by_it():
    found = reading(
        f"<html>{web_note('Dünn').replace('Eis', '<i>Eis').replace('taut.', 'taut.</i>')}"
    )
    assert (marked(found), found.notes[0].markup) == ([("Eis taut.", "italic")], ())
