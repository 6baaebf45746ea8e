import json
import random

import pytest

from alignment._words import token_spans
from alignment.edition import Edition, Link, Pair, Version
from alignment.word_links import findings
from alignment.word_links._findings import findings_in_versions
from alignment.word_links._passages import linked_wordings
from tests.commands.test_align import run

GLOSSARY = """
    Fähre:ferry Kapitän:captain sah:saw Ufer:bank Nebel:fog Boote:boats Fluss:river ich:I kann:can
    zeichnen:drawing zeichnen:draw Boot:boat Glocke:bell läutete:rang Fähre:barca sah:vide
    Boote:barche Kapitän:capitano möglich:possible unmöglich:impossible
"""
SAW = "Der Kapitän sah die Fähre"


def tokens(text):
    return [text[start:end] for start, end in token_spans(text)]


def linked(a, b, more=""):
    known = {tuple(entry.split(":")) for entry in f"{GLOSSARY} {more}".split()}
    return [(i, j) for i, x in enumerate(a) for j, y in enumerate(b) if (x, y) in known]


def told(found, a, b):
    return [
        (one.kind, *(" ".join(side[slice(*at)]) for side, at in ((a, one.a), (b, one.b)) if at))
        for one in found
    ]


def found_in(german, other, more="", language="en"):
    a, b = tokens(german), tokens(other)
    return told(findings(a, b, linked(a, b, more), ("de-AT", language)), a, b)


def test_a_clause_that_one_side_lacks_is_dropped_or_added():
    assert found_in(f"{SAW}, die im Nebel verschwunden war.", "The captain saw the ferry.") == [
        ("dropped", "die im Nebel verschwunden war")
    ]
    assert found_in(f"{SAW}.", "Weary of “waiting”, the captain saw the ferry.") == [
        ("added", "Weary of “ waiting ”")
    ]


def test_function_words_and_free_renderings_are_no_findings():
    assert found_in(f"{SAW}.", "And so it was that the captain did indeed saw the ferry.") == []
    assert found_in(f"{SAW} spurlos untergehen.", "The captain saw the ferry go to its doom.") == []


def test_a_stray_link_does_not_cut_a_stretch():
    german = f"{SAW}, deren Mast brach, als der Sturm tobte."
    assert found_in(german, "Then, the captain saw the ferry.", ",:, der:the") == [
        ("dropped", "deren Mast brach , als der Sturm tobte")
    ]


@pytest.mark.parametrize(("score", "is_whole"), [(0.55, True), (1.0, False), (None, False)])
def test_only_a_firm_link_or_a_persons_divides_a_stretch(score, is_whole):
    clause = "deren morscher Mast im Sturm krachend zerbrochen war"
    a, b = tokens(f"{SAW}, {clause}."), tokens("The captain saw the ferry there again.")
    links = [*((i, j, 0.99) for i, j in linked(a, b)), (a.index("Sturm"), b.index("again"), score)]
    marked = [words for _kind, words in told(findings(a, b, links, ("de", "en")), a, b)]
    assert marked == [clause] if is_whole else "Sturm" not in " ".join(marked)


def test_a_phrase_within_a_clause_is_found():
    german = "Der Kapitän sah trotz des dichten Schneetreibens die Fähre."
    assert found_in(german, "The captain saw the ferry.", "Der:The") == [
        ("dropped", "trotz des dichten Schneetreibens")
    ]


def test_clauses_that_face_each_other_are_marked_only_if_they_are_long():
    def facing(old, new):
        return found_in(f"{SAW}, {old}.", f"The captain saw the ferry, {new}.", "Der:The ,:,")

    assert facing("die bald spurlos unterging", "which soon went to its doom") == []
    old = "deren morscher Mast während des nächtlichen Sturmes krachend zerbrochen war"
    new = "where exhausted pilgrims were singing their mournful evening hymns together"
    assert facing(old, new) == [("dropped", old), ("added", new)]


def test_a_passage_without_word_links_has_no_stretches():
    assert found_in("Graue Wolken zogen tief über das weite, leere Land.", "Yes.") == []


@pytest.mark.parametrize(
    ("german", "english", "differs"),
    [
        ("drei", "3", False),
        ("drei", "three", False),
        ("1.000", "1,000", False),
        ("10 000", "ten thousand", False),
        ("2,5 Millionen", "2,500,000", False),
        ("hundertfünfundzwanzig", "one hundred and twenty-five", False),
        ("fünfundsiebzig", "five and seventy", False),
        ("zwei und drei", "3 and 2", False),
        ("beide", "two", False),
        ("zwölf", "a dozen", False),
        ("die vierten", "the 4th", False),
        ("XIV", "14", False),
        ("eine", "the", False),
        ("drei", "four", True),
        ("1.000", "100", True),
        ("2,5", "25", True),
        ("dreiundzwanzig", "thirty-two", True),
        ("zwanzig", "", True),
    ],
)
def test_numbers_are_compared_by_value(german, english, differs):
    expected = ("number", *(" ".join(tokens(one)) for one in (german, english) if one))
    found = found_in(f"Der Kapitän sah {german} Boote.", f"The captain saw {english} boats.")
    assert found == [expected] * differs


@pytest.mark.parametrize(
    ("german", "english", "lone"),
    [
        (f"{SAW} nicht.", "The captain saw the ferry.", "nicht"),
        (f"{SAW}.", "The captain never saw the ferry.", "never"),
        ("Es ist nicht unmöglich.", "It is impossible.", "nicht"),
        ("Ich kann nicht zeichnen.", "I can’t draw.", None),
        ("Ich kann nicht zeichnen.", "I am incapable of drawing.", None),
        ("Der Kapitän sah nur Nebel.", "The captain saw nothing but fog.", None),
        ("Ich sah nicht das Ufer und nicht das Boot.", "I never saw the bank or the boat.", None),
        ("Der Kapitän sah erst Nebel.", "The captain never saw it until the fog.", None),
        ("Sah der Kapitän nicht die Fähre?", "Did the captain see the ferry?", None),
        ("Der Kapitän sah kein Boot.", "The captain saw not a boat.", None),
        ("Der Kapitän sah das Ufer nicht weit.", "The captain saw the bank close by.", None),
    ],
)
def test_a_negation_is_found_if_nothing_answers_it(german, english, lone):
    assert found_in(german, english) == ([("negation", lone)] if lone else [])


def test_a_language_without_a_lexicon_has_stretches_and_figures():
    def italian(german, other):
        return found_in(german, other, language="it")

    assert italian("Der Kapitän sah nicht drei Boote.", "Il capitano non vide tre barche.") == []
    assert italian("Der Kapitän sah 3 Boote.", "Il capitano vide 4 barche.") == [
        ("number", "3", "4")
    ]
    assert italian("Der Kapitän sah 3 Millionen.", "Il capitano vide 3 milioni.") == []
    assert found_in("Ich sah zehn Boote.", "Je vis dix barques.", "zehn:dix", "fr") == []
    assert italian(f"{SAW}.", "Il capitano vide la barca, perduta nella nebbia.") == [
        ("added", "perduta nella nebbia")
    ]


@pytest.mark.parametrize(
    ("second", "links", "marked"),
    [
        ("The bell rang.", [(0, 0), (1, 1)], True),
        ("Grey veils hid it. The bell rang.", [(0, 0), (1, 2)], False),
        ("Grey veils hid it, and the bell rang.", [(0, 0), (1, 1)], False),
    ],
)
def test_a_counterpart_in_the_next_sentence_is_no_finding(second, links, marked):
    def version(language, text):
        ends = [place + 1 for place, sign in enumerate(text) if sign == "."]
        segments = tuple(zip([0, *ends], ends, strict=False))
        return Version(siglum=language, language=language, text=text, segments=segments)

    versions = (
        version("de", f"{SAW}, die graue Schleier verbargen. Die Glocke läutete."),
        version("en", f"The captain saw the ferry. {second}"),
    )
    pair = Pair(a=0, b=1, links=tuple(Link(a=i, b=j) for i, j in links))
    wordings = linked_wordings(Edition(versions=versions, pairs=(pair,)), pair)
    found = findings_in_versions(
        versions, wordings, [linked(a.words, b.words) for a, b in wordings]
    )
    assert [[one.kind for one in own] for own in found] == [["dropped"] * marked, []]


def test_any_words_and_links_give_findings_within_the_passage():
    chance = random.Random(17)
    words = [
        *tokens("nicht not , . - und and 000 3 ٣ ² hundert million 船 ferry Ufer"),
        "",
        "9" * 5000,
    ]
    for _ in range(400):
        a, b = (chance.choices(words, k=chance.randrange(12)) for _ in "ab")
        links = [(i, j) for i in range(len(a)) for j in range(len(b)) if chance.random() < 0.05]
        for one in findings(a, b, links, ("de", chance.choice(["en", "zh", ""]))):
            for side, span in ((a, one.a), (b, one.b)):
                assert span is None or 0 <= span[0] < span[1] <= len(side)
    with pytest.raises(ValueError, match="link 0-1"):
        findings(["a"], ["b"], [(0, 1)], ("en", "en"))


def test_align_lists_findings_unless_spelling_alone_links_two_languages(tmp_path):
    texts = {
        "first": "The captain saw three boats on the river that night.",
        "second": "The captain saw 4 boats on the river that night, drifting towards the weir.",
        "german": "Der Kapitän sah in jener Nacht drei Boote auf dem Fluss.",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text, "utf-8")
    options = "--level", "word", "--model", "none"
    out, _ = run("align", tmp_path / "first.txt", tmp_path / "second.txt", *options)
    assert json.loads(out)["findings"] == [
        {"kind": "added", "a": None, "b": [11, 15]},
        {"kind": "number", "a": [3, 4], "b": [3, 4]},
    ]
    pairs = tmp_path / "pairs.jsonl"
    pairs.write_text(json.dumps({"a": tokens(texts["first"]), "b": tokens(texts["german"])}))
    out, warnings = run("align", "--pairs", pairs, *options)
    assert json.loads(out)["findings"] is None and "no findings across" in warnings
