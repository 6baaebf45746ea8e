"""Variants as an editor would note them."""

from dataclasses import replace

import pytest

from alignment._words import written_words
from alignment.collating import Collation, Place, closeness, entry
from alignment.collating._supplying import supplied
from alignment.comparing import Ignore, Restyling
from alignment.edition import Edition, Mark
from tests.engine.collating.rebuilding import rebuilt
from tests.engine.editions import by_equal_text, pair, version
from tests.engine.marked_editions import in_step, version_from
from tests.engine.reading.samples import tei

ACCIDENTALS = Ignore(spelling=True, case=True, punctuation=True)
MARE, RAIN, MORNING = "The mare slept in the barn.", "It rained all night.", "Morning came at last."


def edition(*texts, ends=None, marks=(), language="de"):
    """Each version is linked with the first: segment by segment, unless `ends` says otherwise."""
    versions = tuple(version("ABCD"[n], text, language=language) for n, text in enumerate(texts))
    ends = [(n, n) for n in range(len(versions[0].segments))] if ends is None else ends
    pairs = tuple(pair(0, n, ends, marks) for n in range(1, len(texts)))
    return Edition(versions=versions, pairs=pairs)


def apparatus(edition, base=0, **options):
    def worded(variant):
        readings = (
            f"{group[0].text} {''.join(edition.versions[one.version].siglum for one in group)}"
            for group in variant.groups[1:]
        )
        return f"{variant.kind}: {variant.lemma}] {', '.join(one.strip() for one in readings)}"

    return [worded(variant) for variant in Collation(edition, base, **options).variants()]


def table(edition):
    columns = [column for passage in Collation(edition).passages() for column in passage.table]
    return [
        " ".join(one.text[slice(*c.words[n])] if c.words[n] else "-" for c in columns)
        for n, one in enumerate(edition.versions)
    ]


def in_tei(*bodies):
    return in_step(*(version_from("AB"[n], tei(body)) for n, body in enumerate(bodies)))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "Jch weis, Du verzeihst mir’s.",
            "Ich weiß, du verzeihst mir’s.",
            ["spelling: Jch] Ich B", "spelling: weis] weiß B", "case: Du] du B"],
        ),
        (
            "Die Stadt ist selbst unangenehm.",
            "Die Stadt selbst ist unangenehm.",
            ["transposition: ist selbst] selbst ist B"],
        ),
        (
            "Er glaubt nöthig zu haben, was fehlt.",
            "Er nötig zu haben glaubt, was fehlt.",
            ["transposition: glaubt nöthig zu haben] nötig zu haben glaubt B"],
        ),
        (
            "Sie gab mir einen angenehmen Unterhalt!",
            "Sie gab mir eine angenehme Unterhaltung?",
            [
                "substitution: einen] eine B",
                "substitution: angenehmen] angenehme B",
                "substitution: Unterhalt] Unterhaltung B",
                "punctuation: !] ? B",
            ],
        ),
        (
            "Die Stadt ist selbst öde.",
            "Die Stadt selbst ist unangenehm.",
            ["transposition: ist selbst] selbst ist B", "substitution: öde] unangenehm B"],
        ),
        (
            "Das alte Haus ist selbst öde gewesen.",
            "Das alte Schloß selbst ist leer gewesen.",
            [
                "substitution: Haus] Schloß B",
                "transposition: ist selbst] selbst ist B",
                "substitution: öde] leer B",
            ],
        ),
        (
            "Er liest Medizin und Juristerei.",
            "Er liest Juristerei und Medizin.",
            ["transposition: Medizin und Juristerei] Juristerei und Medizin B"],
        ),
        (
            "Ich sehe heut den Freund und heute dich.",
            "Ich sehe heute den Freund und heut dich.",
            ["substitution: heut] heute B", "substitution: heute] heut B"],
        ),
        (
            "Als Lotte mit den Kindern aus dem Garten kam, ging Albert fort.",
            "Als Albert mit den Kindern aus dem Garten kam, ging Lotte fort.",
            ["substitution: Lotte] Albert B", "substitution: Albert] Lotte B"],
        ),
        ("Ich könnts auch tun.", "Ich könnte es auch tun.", ["substitution: könnts] könnte es B"]),
        (
            "Er hat keine Prätensionen auf sie.",
            "Er hat keine Prätension an sie.",
            ["substitution: Prätensionen] Prätension B", "substitution: auf] an B"],
        ),
        (
            "Mich stören ihre Freundschaftsbezeugungen.",
            "Mich stören Freundschaftsbezeigungen.",
            [
                "omission: ihre] B",
                "substitution: Freundschaftsbezeugungen] Freundschaftsbezeigungen B",
            ],
        ),
        ("Er sah das Meer.", "Er sah das Nord-Meer.", ["substitution: Meer] Nord-Meer B"]),
        (
            "Die Fähre kam an jenem Tag zu spät.",
            "Die Fähre kam an jenem Tag nie; wir warteten lange im Regen.",
            ["substitution: zu spät] nie B", "addition: ] wir warteten lange im Regen B"],
        ),
        ("Er kam, mein Freund, zu spät.", "Er kam zu spät.", ["omission: mein Freund] B"]),
        ("Er kam zu spät.", "Er kam, mein Freund, zu spät.", ["addition: ] mein Freund B"]),
        ("Er kam heute.", "Er kam!", ["omission: heute] B", "punctuation: .] ! B"]),
        ("Er kam und ging.", "Er kam, und ging.", ["punctuation: ] , B"]),
        ("Er blieb zu Hause.", "Er blieb zuhause.", ["spelling: zu Hause] zuhause B"]),
        ("Er kam zu spät.", "Er  kam\nzu spät.", []),
        (
            "Er sah die Fähre, die Brücke.",
            "Er sah die Fähre, die Insel, die Brücke.",
            ["addition: ] die Insel B"],
        ),
        (
            "Niemand wartete in jener kalten Nacht auf ihn.",
            "Am Ufer standen in langer Reihe seine Freunde.",
            [
                "substitution: Niemand wartete in jener kalten Nacht auf ihn] "
                "Am Ufer standen in langer Reihe seine Freunde B"
            ],
        ),
    ],
)
def test_a_variant_holds_just_the_words_that_differ(old, new, expected):
    assert apparatus(edition(old, new)) == expected


def test_each_switch_hides_its_own_kind():
    both = edition("Das Thal, sagst Du.", "Das Tal sagst du.")
    every = ["spelling: Thal] Tal B", "punctuation: ,] B", "case: Du] du B"]
    assert apparatus(both) == every
    for kind in ("spelling", "punctuation", "case"):
        rest = [entry for entry in every if not entry.startswith(kind)]
        assert apparatus(both, ignore=Ignore(**{kind: True})) == rest


def test_an_equivalence_turns_a_substitution_into_spelling():
    both = edition("Ich hab es hier zu Land gesehen.", "Ich habe es hierzulande gesehen.")
    same = [("Hab", "habe"), ("hier zu Land", "hierzulande")]
    assert [entry.split(":")[0] for entry in apparatus(both)] == ["substitution"] * 2
    assert apparatus(both, equivalences=same) == [
        "spelling: hab] habe B",
        "spelling: hier zu Land] hierzulande B",
    ]
    assert apparatus(both, equivalences=same, ignore=Ignore(spelling=True)) == []


@pytest.mark.parametrize(
    ("later", "ends"),
    [
        ("Wenn du fragtest.|Ich würde sagen: du bist ein Tor.|Er sucht nichts.", [(0, 0), (1, 2)]),
        ("Wenn du fragtest.|Ich würde sagen: du bist ein Tor, er sucht nichts.", [(0, 0), (1, 1)]),
        ("Wenn du fragtest, ich würde sagen: du bist ein Tor, er.|Sucht nichts.", [(0, 0), (1, 1)]),
    ],
)
def test_a_shifted_sentence_boundary_invents_nothing(later, ends):
    first = "Wenn du fragtest, ich würde sagen: du bist ein Tor.|Er sucht nichts."
    both = edition(first, later, ends=ends)
    assert apparatus(both, ignore=ACCIDENTALS) == apparatus(both, 1, ignore=ACCIDENTALS) == []


def test_what_a_person_said_has_no_counterpart_is_not_compared():
    texts = [MARE, RAIN], [MARE, "It rained all day."]
    assert apparatus(edition(*texts, ends=[(0, 0)])) == ["substitution: night] day B"]
    marks = [Mark(side="a", segment=1, state="no-counterpart")]
    assert apparatus(edition(*texts, ends=[(0, 0)], marks=marks)) == [
        "omission: It rained all night] B",
        "addition: ] It rained all day B",
    ]


def test_overlapping_changes_have_one_lemma_and_agreeing_versions_are_grouped():
    four = edition(
        "Sie sah das alte Haus.", "Sie sah das neue Haus.", "Sie sah ein Haus.", "Sie sah ein Haus."
    )
    assert apparatus(four) == ["substitution: das alte] das neue B, ein CD"]
    assert table(four) == [
        "Sie sah das alte Haus",
        "Sie sah das neue Haus",
        "Sie sah ein - Haus",
        "Sie sah ein - Haus",
    ]


def test_added_words_that_versions_share_stand_in_one_column():
    three = edition("Sie sah Häuser.", "Sie sah alte Häuser.", "Sie sah viele alte Häuser.")
    assert apparatus(three) == ["addition: ] alte B, viele alte C"]
    assert table(three)[1:] == ["Sie sah - alte Häuser", "Sie sah viele alte Häuser"]


def test_a_long_omission_leaves_the_variants_of_other_versions_apart():
    three = edition(
        "Er kam spät in jener kalten Nacht an.",
        "Er kam an.",
        "Er kam spät in einer kalten Nacht an.",
    )
    assert apparatus(three) == [
        "omission: spät in jener kalten Nacht] B",
        "substitution: jener] einer C",
    ]
    assert [list(one.readings) for one in Collation(three).variants()] == [[0, 1], [0, 2]]


def test_versions_that_skip_from_a_word_to_its_repetition_agree_on_the_lemma():
    three = edition(
        "sua omnes musas hoc est omnes artes damnat",
        "sua omnes artes damnat",
        "hic sua omnes artes damnat",
        language="la",
    )
    assert apparatus(three) == ["addition: ] hic C", "omission: musas hoc est omnes] BC"]


def test_long_omissions_that_overlap_stay_omissions():
    three = edition(
        "Er kam spät in jener kalten Nacht zu Fuß an.", "Er kam zu Fuß an.", "Er kam spät in an."
    )
    assert apparatus(three) == [
        "omission: spät in jener kalten Nacht] B",
        "omission: jener kalten Nacht zu Fuß] C",
    ]


def test_versions_are_grouped_where_they_share_part_of_a_change():
    texts = (
        "est Igitur et cetera Maior patet",
        "est Ergo et cetera Maior patet",
        "est Ergo Maior patet",
    )
    assert apparatus(edition(*texts, language="la")) == [
        "substitution: Igitur] Ergo BC",
        "omission: et cetera] C",
    ]


def test_latin_spellings_are_no_changes_of_wording():
    both = edition("sapiencia uincit hec mala", "sapientia vincit haec malum", language="la")
    assert [entry.split(":")[0] for entry in apparatus(both)] == ["spelling"] * 3 + ["substitution"]


def test_any_version_of_a_chain_can_be_the_base_and_a_restored_sentence_is_no_variant():
    chain = by_equal_text([MARE, RAIN, MORNING], [MARE, MORNING], [MARE, RAIN, MORNING])
    assert apparatus(chain) == apparatus(chain, 2) == ["omission: It rained all night] B"]
    assert apparatus(chain, 1) == ["addition: ] It rained all night AC"]


def test_a_moved_passage_is_one_move_with_its_own_variants():
    later = [MARE, MORNING, "It snowed all night."]
    both = edition([RAIN, MARE, MORNING], later, ends=[(0, 2), (1, 0), (2, 1)])
    assert apparatus(both) == [
        "move: It rained all night] It snowed all night B",
        "substitution: rained] snowed B",
    ]
    assert Collation(both).variants()[0].readings[1].moved_to == len(both.versions[0].text)


def test_words_that_were_added_to_a_moved_sentence_are_listed_with_it():
    stay = [MARE, "We left early, before the others were up.", "Nobody saw us go."]
    later = [RAIN, "Well, morning came at last indeed.", *stay]
    both = edition([*stay, RAIN, MORNING], later, ends=[(0, 2), (1, 3), (2, 4), (3, 0), (4, 1)])
    assert apparatus(both) == [
        f"move: {RAIN} {MORNING[:-1]}] {RAIN} Well, morning came at last indeed B",
        "substitution: Morning] Well, morning B",
        "substitution: last] last indeed B",
    ]


@pytest.mark.parametrize("count", [1, 2])
def test_notes_that_follow_their_passage_are_part_of_its_move(count):
    rain = f"<p>{RAIN}{'<note>It was March then.</note>' * count}</p>"
    rest = f"<p>{MARE}<note>She was very old.</note></p><p>{MORNING}</p>"
    both = in_tei(rain + rest, rest + rain.replace("March", "April", 1))
    ends = [(0, 2), (1, 0), (2, 1), *((3 + n, 4 + n) for n in range(count)), (3 + count, 3)]
    both = replace(both, pairs=(pair(0, 1, ends),))
    assert apparatus(both) == [
        "move: It rained all night] It rained all night B",
        "substitution: March] April B",
    ]
    (old, new), passages = both.versions, list(Collation(both).passages())
    assert passages[0].variants[0].carried[0].lemma.startswith("It was March then")
    assert rebuilt(old.text, passages, (1, new.text)) == written_words(new.text)


def test_a_note_that_hangs_on_another_passage_has_moved():
    body, note = f"<p>{RAIN}{{}}</p><p>{MARE}{{}}</p>", "<note>It was March then.</note>"
    both = in_tei(body.format(note, ""), body.format("", note))
    assert apparatus(both) == ["move: It was March then] It was March then B"]


def test_a_part_of_a_sentence_can_move():
    first = ["The mare slept in the barn, and it rained all night.", MORNING, "We left early."]
    later = [MARE, MORNING, "We left early.", "And it rained all night."]
    both = edition(first, later, ends=[(0, 0), (0, 3), (1, 1), (2, 2)])
    assert apparatus(both, ignore=ACCIDENTALS) == [
        "move: and it rained all night] And it rained all night B"
    ]


def test_a_repeated_phrase_is_matched_where_it_leaves_one_change():
    both = edition(
        "Ista considerat de Deo qui est causa et quod de Deo consideret patet.",
        "Ista de Deo considerat patet.",
    )
    cut = "considerat de Deo qui est causa et quod"
    assert apparatus(both) == [f"omission: {cut}] B", "substitution: consideret] considerat B"]
    assert apparatus(both, 1) == [f"addition: ] {cut} A", "substitution: considerat] consideret A"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Größe ≠ λόγος· τί;", "Gro\u0308ße =\u0338 λ\u1f79γος\u0387 τί\u037e", []),
        ("שלום, עולם.", "שלום,\u200f עולם.\u200f", []),
        (
            "Μῆνιν ἄειδε θεὰ",
            "Μηνιν ἄειδε θεά",
            ["spelling: Μῆνιν] Μηνιν B", "spelling: θεὰ] θεά B"],
        ),
        (
            "不亦說乎？",
            "亦不悅乎。",
            ["transposition: 不亦] 亦不 B", "substitution: 說] 悅 B", "punctuation: ？] 。 B"],
        ),
        ("Er sah das Meer.", "Er sah das Nord⸗Meer.", ["substitution: Meer] Nord⸗Meer B"]),
    ],
)
def test_other_scripts_and_signs(old, new, expected):
    assert apparatus(edition(old, new, language="")) == expected


def test_a_base_text_without_a_language_takes_the_rules_of_another_version():
    both = in_step(
        version("A", "racio uero", language=""), version("B", "ratio vero", language="la")
    )
    assert apparatus(both) == ["spelling: racio] ratio B", "spelling: uero] vero B"]


def test_an_empty_base_text_has_one_addition_and_nothing_in_common():
    both = edition("Nichts.", "Eins zwei.", ends=[])
    empty = replace(both.versions[0], text="", segments=())
    both = replace(both, versions=(empty, both.versions[1]))
    assert apparatus(both) == ["addition: ] Eins zwei B"]
    assert closeness(Collation(both)).agreement(0, 1) == 0


def test_a_translation_has_a_reading_for_each_link():
    versions = version("A", [RAIN, MORNING], language="en"), version("B", "Es goss.|Es tagte.")
    both = in_step(versions[0], replace(versions[1], language="de"))
    assert apparatus(both) == [
        "substitution: It rained all night] Es goss B",
        "substitution: Morning came at last] Es tagte B",
    ]


def test_a_lacuna_is_no_omission_and_no_addition():
    three = edition(
        "The old mare slept in the barn.", "The old barn.", "The old mare lay in the barn."
    )
    whole, torn, other = three.versions
    three = replace(three, versions=(whole, replace(torn, lacunae=((8, ""),)), other))
    assert apparatus(three) == ["substitution: slept] lay C"]
    (passage,) = Collation(three).passages()
    assert (passage.variants[0].lacunae, list(passage.variants[0].readings)) == ((1,), [0, 2])
    assert [whole.text[slice(*one.base_span)] for one in passage.lacunae] == ["mare slept in the"]
    assert [column.lacunae for column in passage.table] == [(), (), *[(1,)] * 4, ()]
    assert apparatus(three, 1) == []


def test_where_the_base_text_has_a_lacuna_another_version_stands_in():
    four = edition(
        "Sie sah am Ufer.",
        "Sie sah die alte Fähre im Thal am Ufer.",
        "Sie sah die neue Fähre im Tal am Ufer.",
        "Sie sah die alte Fähre im Thal am Ufer.",
    )
    four = replace(
        four, versions=(replace(four.versions[0], lacunae=((8, ""),)), *four.versions[1:])
    )
    (passage,) = Collation(four).passages()
    lacunae = [(one.version, one.span) for one in passage.lacunae]
    found = supplied(four, lacunae)
    assert (passage.variants, found.version, found.others) == ((), 1, (2, 3))
    assert [str(entry(one, four)) for one in found.variants] == ["alte] neue C", "Thal] Tal C"]
    (left,) = supplied(four, lacunae, ACCIDENTALS).variants
    assert (left.span, [one.version for one in left.groups[0]]) == ((12, 16), [1, 3])


def test_a_cut_beside_a_lacuna_is_still_an_omission():
    both = edition(
        [MARE, RAIN, "The gate stood open.", MORNING], [MARE, MORNING], ends=[(0, 0), (3, 1)]
    )
    torn = replace(both.versions[1], lacunae=((len(MARE), "The gate stood open."),))
    both = replace(both, versions=(both.versions[0], torn))
    assert apparatus(both) == ["omission: The gate stood open] B"]


def test_a_variant_is_cited_by_chapter_page_line_and_note():
    body = (
        '<div><head>Night</head><pb n="7"/><lg><l n="11">The mare slept</l><pb n="8"/><l n="12">'
        '{}in the barn.<note place="foot" n="b)">It was {} then.</note></l></lg></div>'
    )
    added, in_note = Collation(
        in_tei(body.format("", "new"), body.format("out ", "old"))
    ).variants()
    assert (added.place, added.in_note) == (
        Place(segment=1, chapter="Night", page="8", line="12"),
        False,
    )
    assert (in_note.place, in_note.in_note) == (replace(added.place, segment=2, note="b)"), True)
    assert (in_note.before, in_note.lemma, in_note.after) == ("was", "new", "then")


def test_an_added_note_is_cited_where_it_is_called():
    body = f'<pb n="7"/><p>{MARE}{{}}</p><pb n="8"/><p>{RAIN}</p>'
    note = '<note place="foot" n="a)">Nobody saw her.</note>'
    (variant,) = Collation(in_tei(body.format(""), body.format(note))).variants()
    assert (variant.kind, variant.readings[1].text) == ("addition", "Nobody saw her")
    assert (variant.in_note, variant.place.page, variant.place.note) == (True, "7", "a)")


def test_emphasis_is_a_variant_unless_it_is_ignored():
    both = in_tei('<p>It rained <hi rend="italic">all night</hi>.</p>', f"<p>{RAIN}</p>")
    (variant,) = Collation(both).variants()
    assert (variant.kind, variant.lemma) == ("emphasis", "all night")
    assert variant.readings[1].emphasis == Restyling(lost=("italic",), gained=())
    assert apparatus(both, ignore=Ignore(emphasis=True)) == []


def test_a_range_gives_only_its_own_variants():
    both = edition([MARE, RAIN, MORNING], [MARE.replace("mare", "cow"), RAIN, "Noon came at last."])
    collation = Collation(both)
    assert [one.lemma for one in collation.variants(range(1, 9))] == ["Morning"]
    assert [one.segments for one in collation.passages(range(1, 2))] == [range(1, 2)]
    assert collation.variants(range(5, 9)) == []


def test_a_word_of_which_the_spelling_rules_leave_nothing_is_compared():
    both = edition("Er kam ʼ heim.", "Er kam nie mehr heim.")
    assert apparatus(both) == ["substitution: ʼ] nie mehr B"]


def test_a_version_without_words_omits_everything():
    both = edition([RAIN], [], ends=[])
    assert apparatus(both) == ["omission: It rained all night] B"]
    assert apparatus(both, 1) == ["addition: ] It rained all night A"]


def test_a_base_that_is_no_version_is_refused():
    with pytest.raises(ValueError, match="no version 2"):
        Collation(edition(RAIN, RAIN), 2)
