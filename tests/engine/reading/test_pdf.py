import pytest

from alignment.messages import InputError
from alignment.reading import _pdf_glyphs
from tests.engine.reading.samples import left_out, notes, pdf, reading, text


def coded(words):
    return f"<{words.encode('utf-16-be').hex()}>"


def at(x, y, words, size=10):
    """Each letter is half as wide as the type is high."""
    return f"BT /U {size} Tf {x} {y} Td {coded(words)} Tj ET"


def line(y, words, size=10, x=40):
    """What stands between two `^` is raised."""
    parts = (
        f"/U {size * (0.6 if n % 2 else 1)} Tf {size * 0.35 * (n % 2)} Ts {coded(part)} Tj"
        for n, part in enumerate(words.split("^"))
    )
    return f"BT {x} {y} Td {' '.join(parts)} 0 Ts ET"


def block(*lines, y=500, size=10, x=40):
    return [line(y - 1.2 * size * n, words, size, x) for n, words in enumerate(lines)]


def drawn(instructions, **options):
    return text(pdf([f"BT /F 10 Tf 40 500 Td {instructions} ET"], **options))


@pytest.mark.parametrize(
    ("instructions", "expected"),
    [
        ("[(Es)-250(t)20(aut)]TJ", "Es taut"),
        ("(Es ta) Tj /U 10 Tf <00750074> Tj", "Es taut"),
        ("12 TL (Es) Tj (taut) ' 0 0 (nun) \" T* (sehr) Tj", "Es taut nun sehr"),
        ("3 Tc (Eis) Tj 0 Tc ( taut) Tj", "Eis taut"),
        ("(E) Tj 3 Tc (st) Tj 0 Tc [300 (aut)] TJ", "Es taut"),
        ("[(Das )(E)-150(i)-150(s taut)]TJ", "Das Eis taut"),
        ("50 Tz (Ei) Tj 4.5 0 Td (s) Tj", "Eis"),
        ("(Eis) Tj 0.2 0 Td (Eis) Tj", "Eis"),
        ("30 0 Td (taut) Tj -30 0 Td (Eis) Tj", "Eis taut"),
        ("0 1 -1 0 99 99 Tm (Eis) Tj 0 -12 Td (taut) Tj", "Eis taut"),
        ("q 9 0 0 9 0 0 cm Q Q (Eis) Tj /Missing 9 Tf (es) Tj /Missing Do 1 Td [/x] TJ", "Eises"),
        (f"/V 10 Tf {coded('氷が')} Tj 0 -20 Td {coded('解ける')} Tj", "氷が解ける"),
        ("(E) Tj /Span<</ActualText(is)>> BDC (#) Tj /X BMC (#) Tj EMC EMC", "Eis"),
        ("(E) Tj /Span<</ActualText<FEFF0069017F>>> BDC (#) Tj EMC", "Eiſ"),
        ("(E) Tj /Span<</ActualText<EFBBBF69C5BF>>> BDC (#) Tj EMC", "Eiſ"),
        ("(O) Tj /Span /Named BDC (#) Tj EMC", "Ost"),
        ("(Eis) Tj /Span<</ActualText()>> BDC (#) Tj EMC", "Eis"),
        ("(Tau) Tj /Span<</ActualText()>> BDC (-) Tj EMC 0 -12 Td (wetter) Tj", "Tauwetter"),
        ("(it`s 3^n, l´eau) Tj", "it`s 3^n, l´eau"),
    ],
)
def test_what_is_drawn_is_read(instructions, expected):
    assert drawn(instructions) == expected


def test_a_form_is_read_once_even_if_it_draws_itself():
    form = "BT /F 10 Tf 40 500 Td (taut) Tj ET /Form Do"
    assert text(pdf([(40, 500, 10, "Es"), "/Form Do"], form=form)) == "Es taut"


@pytest.mark.parametrize(
    ("first", "second", "drop", "expected"),
    [
        ("´", "e", 0, "é"),
        ("`", "A", -2, "À"),
        ("¨", "ı", 0, "ï"),
        ("ˇ", "s", 0, "š"),
        ("¸", "c", 0, "ç"),
        ("¯", "a", 0, "ā"),
        ("C", "¸", 0, "Ç"),
        ("t", ".", 2, "ṭ"),
        ("d", "¯", 7, "ḏ"),
        ("u", "\u0364", 0, "u\u0364"),
    ],
)
def test_an_accent_that_is_drawn_on_its_own_joins_its_letter(first, second, drop, expected):
    first_y, second_y = (
        (500, 500 - drop) if first.isascii() and first.isalpha() else (500 - drop, 500)
    )
    sheet = [at(40, 500, "ab"), at(50, first_y, first), at(50, second_y, second), at(55, 500, "cd")]
    assert text(pdf(sheet)) == f"ab{expected}cd"


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        # What is shown is listed from the right, so a number or a Latin word is backwards.
        ("שלום עולם.", "שלום עולם."),
        ("בשנת 2191 בבוקר", "בשנת 1912 בבוקר"),
        ("שילם 05.3 או %52 בלבד", "שילם 3.50 או 25% בלבד"),
        ("הוא נסע אל kroY weN בבוקר", "הוא נסע אל New York בבוקר"),
        ("השוק (הישן) סגור", "השוק (הישן) סגור"),
        ("השוק )הישן( סגור", "השוק (הישן) סגור"),
        ("عام ٤١٩١-٨١٩١ هنا", "عام ١٩١٤-١٩١٨ هنا"),
        ("س\ue000م", "سلام"),
        ("\ufeb3\ufefc\ufee1", "سلام"),
        (".ecaep snaem שלום עליכם drow ehT", "The word שלום עליכם means peace."),
    ],
)
def test_right_to_left_text_is_put_into_reading_order(shown, expected):
    assert text(pdf([at(40, 500, shown[::-1])])) == expected
    from_the_right = [at(300 - 5 * n, 500, glyph) for n, glyph in enumerate(shown)]
    assert text(pdf(from_the_right)) == expected


@pytest.mark.parametrize("step", [1, -1])
def test_vowel_points_stay_with_their_letters(step):
    pairs = enumerate(["םִ", "יַ", "מָ"])
    sheet = [at(40 + 5 * n, 500, glyph) for n, pair in pairs for glyph in pair[::step]]
    assert text(pdf(sheet)) == "מָיַםִ"


@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize(
    ("initial", "y", "rest", "expected"),
    [
        ("D", 476, "as Boot", "Das Boot"),
        ("D", 500, "as Boot", "Das Boot"),
        ("„D", 488, "AS BOOT", "„DAS BOOT"),
        ("O", 476, " Schiff", "O Schiff"),
        ("O", 476, "Fluss", "O Fluss"),
        ("O", 476, "b es", "Ob es"),
    ],
)
def test_a_large_initial_begins_its_paragraph(initial, y, rest, expected, last):
    large = [at(40, y, initial, 36)]
    beside = block(
        f"{rest} fuhr ab", "und kam nie an, denn", "der Fluss blieb", x=42 + 18 * len(initial)
    )
    found = reading(pdf([*(beside + large if last else large + beside), line(464, "leer.")]))
    assert found.text == f"{expected} fuhr ab und kam nie an, denn der Fluss blieb leer."
    assert bool(found.notices) == (initial == "O" and rest[0] != " ")


def test_a_picture_that_says_which_letter_it_shows_is_an_initial():
    picture = "/Span<</ActualText(D)>> BDC q 30 0 0 30 40 478 cm /Picture Do Q EMC"
    assert text(pdf([picture, *block("as Eis", "taut.", x=72)])) == "Das Eis taut."


def prose(sign, **place):
    lines = "Im März fuhr die Fähre", f"wieder durch das Eis{sign} an", "das andere Ufer zurück."
    return block(*lines, **place)


PROSE = "Im März fuhr die Fähre wieder durch das Eis an das andere Ufer zurück."


@pytest.mark.parametrize("size", [8, 10])
@pytest.mark.parametrize(
    ("sign", "start"),
    [
        ("^1^", "^1^"),
        ("^1^", "1"),
        ("^12^", "12. "),
        ("^1)^", "1) "),
        ("^[1]^", "[1] "),
        ("^a^", "^a^ "),
        ("^iv^", "iv "),
        ("¹", "¹ "),
        ("*", "* "),
        ("^†^", "†"),
    ],
)
def test_a_footnote_goes_to_its_sign(sign, start, size):
    found = reading(pdf(prose(sign) + block(f"{start}Es war", "dünn.", y=80, size=size)))
    assert (found.text, notes(found)) == (PROSE, [("Eis", "Es war dünn.")])


def test_each_column_has_its_own_footnotes():
    left = prose("^1^") + block("^1^Es war", y=80, size=8)
    right = prose("^2,3^", x=220) + block("dünn.", "^2^Ja.", "^3^Nein.", x=220, y=90, size=8)
    found = reading(pdf(left + right))
    assert found.text.split() == PROSE.split() * 2
    assert notes(found) == [("Eis", "Es war dünn."), ("Eis", "Ja."), ("Eis", "Nein.")]


@pytest.mark.parametrize(
    "last_page",
    [
        block("1Dünn.", "2Dick.", size=8),
        block("^1^ Dünn.", "^2^ Dick."),
        block("Anmerkungen", size=16, y=540) + block("1. Dünn.", "2. Dick."),
    ],
)
def test_endnotes_go_to_their_signs(last_page):
    second = block("Im Mai fuhr sie über", "das Wasser^2^ und kam", "nie mehr zurück.")
    found = reading(pdf(prose("^1^"), second, last_page))
    assert notes(found) == [("Eis", "Dünn."), ("Wasser", "Dick.")]
    assert not any(map(str.isdigit, found.text))


def test_notes_that_are_longer_than_the_text_do_not_make_it_a_heading():
    found = reading(pdf(prose("^1^") + block("^1^Es war", *["sehr, sehr dünn"] * 9, y=160, size=8)))
    assert (found.text, found.headings, len(found.notes)) == (PROSE, (), 1)


def test_a_power_stays_and_a_sign_without_a_note_is_reported():
    sheet = block("Es maß 9 km^2^ am 3^ten^ Tag.^2^", "Dann brach es entzwei.^7^")
    found = reading(pdf(sheet + block("^2^Etwa.", y=80, size=8)))
    assert found.text.split() == [
        "Es",
        "maß",
        "9",
        "km2",
        "am",
        "3ten",
        "Tag.",
        "Dann",
        "brach",
        "es",
        "entzwei.",
    ]
    assert notes(found) == [("Tag.", "Etwa.")]
    assert "“7”" in left_out(found)


@pytest.mark.parametrize(
    ("sign", "between"),
    [("^2^", "2. Die Rückfahrt"), ("*", "* * *"), ("^1^", "1st of May.")],
)
def test_what_divides_sections_is_no_note(sign, between):
    found = reading(pdf([*prose(sign), line(430, between), *prose("", y=400)]))
    assert between in found.text
    assert not found.notes


def test_a_small_quotation_at_the_foot_stays_in_the_text():
    assert text(pdf(prose("") + block("So steht es da.", y=450, size=8))).endswith(
        "So steht es da."
    )


@pytest.mark.parametrize("x", [20, 180])
def test_a_line_number_in_the_margin_is_left_out(x):
    first, second, third = prose("")
    found = reading(pdf([first, second, at(x, 488, "15", 8), third]))
    assert found.text == PROSE
    assert "“15”" in left_out(found)


@pytest.mark.parametrize("figures", [["1650"], ["17"], ["20", "75", "40"]])
def test_a_year_in_the_margin_and_a_column_of_figures_stay(figures):
    sheet = prose("")
    for index, figure in enumerate(figures):
        sheet[index] += " " + at(200, 500 - 12 * index, figure, 8)
    assert [word for word in text(pdf(sheet)).split() if word.isdigit()] == figures


@pytest.mark.parametrize(
    "words", ["Im Duden² steht E = mc^2^.", "Es ist ^14^C.", "Am 1^er^ mai war 2^3^ acht."]
)
def test_raised_signs_that_belong_to_the_words_stay(words):
    assert text(pdf(block(words))) == words.replace("^", "")


def test_a_list_in_small_type_is_not_taken_for_the_footnote_below_it():
    items = block("1. Ein Boot.", "2. Ein Seil.", y=440, size=8)
    found = reading(pdf(prose("^1^") + items + prose("", y=400) + block("1 Dünn.", y=80, size=8)))
    assert "1. Ein Boot." in found.text
    assert notes(found) == [("Eis", "Dünn.")]


def test_a_footnote_that_ends_every_page_is_no_running_foot():
    words = zip("123", ("Eis", "Holz", "Laub"), strict=True)
    sheets = (
        block(f"Da trieb {word}^{n}^ vorbei,", f"und es war viel {word}.")
        + block(f"^{n}^Ebenda.", y=80, size=8)
        for n, word in words
    )
    assert [note.text for note in reading(pdf(*sheets)).notes] == ["Ebenda."] * 3


def test_the_number_of_a_verse_calls_no_note():
    first = block("^1^ Es taute sehr. ^2^ Das Eis", "trieb den Fluss hinab.")
    found = reading(pdf(first + block("^2^ Die Fähre fuhr.", y=440) + prose("", y=400)))
    assert "Die Fähre fuhr." in found.text and not found.notes


def test_the_text_below_a_preface_in_larger_type_is_no_note():
    items = block("1. Ein Boot lag am Ufer.", "2. Ein Seil hielt es fest.", y=380)
    found = reading(pdf(prose("", size=12) + prose("", y=430) + items))
    assert found.text.endswith("hielt es fest.") and not found.notes


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("_MAX_CHARACTERS_A_PAGE", "more text"),
        ("_MAX_FORMS_A_PAGE", "more text"),
        ("MAX_UNPACKED_BYTES", "unpacks"),
    ],
)
def test_forms_count_towards_the_limits(monkeypatch, limit, message):
    monkeypatch.setattr(_pdf_glyphs, limit, 400 if "BYTES" in limit else 10)
    with pytest.raises(InputError, match=message):
        text(pdf(["/Form Do"] * 20, form=at(40, 500, "Eis")))


def test_a_stream_that_unpacks_too_far_is_refused():
    with pytest.raises(InputError, match="more text"):
        text(pdf([" " * 10_000_001]))
