import random
import re

import pytest

from alignment._clauses import Clauses, can_be_cut_alike, cut_alike, linked_passages
from alignment.aligning import Candidate
from alignment.edition import Version
from alignment.segmenting._cutting import cut


def clauses(marked, language="en", fixed=False, **more):
    """A ¶ begins a sentence, and a | an EDU."""
    text = re.sub("[¶|]", "", marked)
    marks = [(one[0], one.start() - n) for n, one in enumerate(re.finditer("[¶|]", marked))]
    sentences = cut(text, [(0, len(text))], [at for mark, at in marks if mark == "¶"])
    version = Version(siglum="", text=text, language=language, segments=tuple(sentences), **more)
    return Clauses(version, tuple(cut(text, sentences, [at for _, at in marks])), fixed)


def alike(a, b, sentences=((0, 0),)):
    """Words are linked if they are equal but for case."""
    passages = linked_passages(a, b, [Candidate(i, j, 1) for i, j in sentences])
    links = [
        [
            Candidate(i, j, 1)
            for i, one in enumerate(ours.words)
            for j, other in enumerate(theirs.words)
            if one.lower() == other.lower()
        ]
        for ours, theirs in passages
    ]
    found = zip((a, b), cut_alike(a, b, passages, links), strict=True)
    return tuple("|".join(one.version.text[slice(*s)] for s in spans) for one, spans in found)


CASES = {
    "carried to a comma": (
        "a b c d |e f g h",
        "A B C D, F E G H",
        "a b c d|e f g h",
        "A B C D,|F E G H",
    ),
    "carried to a linked word": (
        "a b c d |e f g h",
        "A B C D E F G H",
        "a b c d|e f g h",
        "A B C D|E F G H",
    ),
    "no place": ("a b c d |e f g h", "A B C D F E G H", "a b c d e f g h", "A B C D F E G H"),
    "links cross": ("a b c d |e f g h", "A B G H, E F C D", "a b c d e f g h", "A B G H, E F C D"),
    "order changed": (
        "a b c d |e f g h",
        "E F G H, A B C D",
        "a b c d|e f g h",
        "E F G H,|A B C D",
    ),
    "no scrap": ("a b |c d e f", "A B, C D E F", "a b c d e f", "A B, C D E F"),
    "short in both": ("a b |c d e f", "A B, |C D E F", "a b|c d e f", "A B,|C D E F"),
    "only in one": ("a b c d |x y z", "A B C D", "a b c d|x y z", "A B C D"),
    "inserted": ("a b, v w x, y z, c d", "A B C D", "a b,|v w x, y z,|c d", "A B C D"),
    "a comma alone": (
        "a b c d, e f g h",
        "A B C D, E F G H",
        "a b c d, e f g h",
        "A B C D, E F G H",
    ),
    "no word links": ("a |b", "X |Y", "a|b", "X|Y"),
    "unlinked sentence": ("a |b. ¶x |y", "A B", "a b.|x|y", "A B"),
    "opening signs": (
        "a b c d |e f g h",
        "A B C D: („E F G H“)",
        "a b c d|e f g h",
        "A B C D:|(„E F G H“)",
    ),
    "closing signs": (
        "a b c d |e f g h",
        "A B C »D«, E F G H",
        "a b c d|e f g h",
        "A B C »D«,|E F G H",
    ),
    "French signs": (
        "a b c d |e f g h",
        "A B C D : « E F G H »",
        "a b c d|e f g h",
        "A B C D :|« E F G H »",
    ),
    "a number": ("a b c 1 |5 f g h", "A B C 1,5 F G H", "a b c 1 5 f g h", "A B C 1,5 F G H"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_boundary_stands_where_both_sides_can_be_cut(case):
    a, b, *wanted = CASES[case]
    assert list(alike(clauses(a), clauses(b, "fr"))) == wanted
    assert list(alike(clauses(b, "fr"), clauses(a))) == wanted[::-1]


def test_the_end_of_a_sentence_is_carried_over():
    found = alike(clauses("a b c d. ¶e f g h"), clauses("A B C D; E F G H"), [(0, 0), (1, 0)])
    assert found == ("a b c d.|e f g h", "A B C D;|E F G H")


@pytest.mark.parametrize(("word", "count"), [("und", 2), ("bei", 1)])
def test_german_is_cut_without_a_comma_only_before_a_conjunction(word, count):
    _, found = alike(clauses(f"a b c d |{word} f g h"), clauses(f"A B C D {word} F G H", "de"))
    assert len(found.split("|")) == count


def test_a_long_sentence_that_cannot_be_matched_keeps_its_own_edus():
    words = [f"w{n}" for n in range(30)]
    ours = f"{' '.join(words[:15])} |{' '.join(words[15:])}"
    found, _ = alike(clauses(ours), clauses(" ".join(words[::2] + words[1::2])))
    assert found == ours.replace(" |", "|")


def test_fixed_edus_and_headings_stay_as_they_are():
    fixed, free = clauses("a |b c d |e f g h, i j k l", fixed=True), "A B C D, E F G H, |I J K L"
    assert alike(fixed, clauses(free))[0] == "a|b c d|e f g h, i j k l"
    fixed = clauses("a b c d |e f g h, i j k l", fixed=True)
    assert alike(fixed, clauses(free))[1] == "A B C D,|E F G H, I J K L"
    heading = clauses("A B C D, E F G H", headings=((0, 16),))
    assert alike(clauses("a b c d |e f g h"), heading) == ("a b c d e f g h", "A B C D, E F G H")


def test_only_two_languages_with_edus_to_give_and_to_take_are_cut_alike():
    english = clauses("a |b")
    assert can_be_cut_alike(english, clauses("a b", "fr"))
    assert not can_be_cut_alike(english, clauses("a b", "en-GB"))
    assert not can_be_cut_alike(clauses("a b", "it"), clauses("a b", "fr"))
    assert not can_be_cut_alike(clauses("a |b", fixed=True), clauses("a b", "fr", fixed=True))


def test_clauses_cover_the_text_and_cross_no_sentence():
    rng = random.Random(17)
    gaps = [" "] * 12 + [", ", " |", ", |", ". ¶", " (", "—", "« ", "-", " |… |", " ¶* ¶"]
    for _ in range(150):
        a, b = (
            clauses("".join(f"w{n + rng.randrange(3)}{rng.choice(gaps)}" for n in range(size)))
            for size in (rng.randint(1, 40), rng.randint(1, 40))
        )
        ends = [[rng.randrange(len(one.version.segments)) for one in (a, b)] for _ in range(4)]
        for one, found in zip((a, b), alike(a, b, ends), strict=True):
            assert re.sub(r"[|\s]", "", found) == "".join(one.version.text.split())
            bare = ["|".join(one.version.segment_texts()), found]
            sentences, edus = (
                {len(re.sub(r"[|\s]", "", text[: m.start()])) for m in re.finditer(r"\|", text)}
                for text in bare
            )
            assert sentences <= edus
