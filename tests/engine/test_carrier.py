"""Carrying segments to a revision in which sentences were changed, added, cut and moved."""

import random

import pytest

from alignment._carrier import carrier_between
from alignment.segmenting import split_sentences

WORDS = "er sie kam ging nach Hause der die Fähre Fluss am Abend und sah nicht mehr zurück 𝔛"


def carried(old, new):
    """The words that each old sentence has become, and the added passages."""
    segments = split_sentences(old, "de")
    carrier = carrier_between(old, new, segments, split_sentences(new, "de"))
    text, rebuilt, reached = carrier.reordered(old), "", 0
    for start, end, new_start, new_end in carrier.changes:
        rebuilt, reached = rebuilt + text[reached:start] + new[new_start:new_end], end
        assert len(rebuilt) == new_end
    assert rebuilt + text[reached:] == new
    carry = carrier.spans(old, new)
    added = [new[start:end].strip() for start, end in carrier.added]
    return [new[slice(*carry(span))] for span in segments], added


@pytest.mark.parametrize(
    ("old", "new", "expected", "added"),
    [
        ("Er ging. Er kam.", "Er ging. Er lief. Er kam.", ["Er ging.", "Er kam."], ["Er lief."]),
        ("Er kam.", "Er lief. Er kam. Er blieb.", ["Er kam."], ["Er lief.", "Er blieb."]),
        ("Er ging. Er lief. Er kam.", "Er ging. Er kam.", ["Er ging.", "", "Er kam."], []),
        ("Ja. Nein. Doch.", "Doch. Ja. Nein.", ["Ja.", "Nein.", "Doch."], []),
        ("Er kam. Sie ging.", "Er kam. Und Sie ging.", ["Er kam.", "Und Sie ging."], []),
        ("Er kam. Sie ging.", "Er kam, sie ging.", ["Er kam,", "sie ging."], []),
        ("Er kam. Alt. Sie ging.", "Er kam. Ganz neu! Sie ging.", ["Er kam.", "Ganz neu!"], []),
        (
            "Sie sah den Flus. Er kam.",
            "Das ist neu! Sie sah den Fluss. Er kam.",
            ["Sie sah den Fluss.", "Er kam."],
            ["Das ist neu!"],
        ),
        (
            "Die Fähre legte spät am Abend ab. Es regnete lange. Niemand sprach ein Wort.",
            "Es regnete lange. Niemand sprach ein Wort. Die Fähre legte früh am Abend ab.",
            ["Die Fähre legte früh am Abend ab.", "Es regnete lange."],
            [],
        ),
        ("Weh! Weh! Weh! Er kam.", "Weh! Weh! Er kam.", ["Weh!", "Weh!", "", "Er kam."], []),
    ],
)
def test_a_sentence_becomes_its_own_words_and_no_neighbours(old, new, expected, added):
    found = carried(old, new)
    assert (found[0][: len(expected)], found[1]) == (expected, added)


@pytest.mark.parametrize("seed", range(60))
def test_after_any_revision_each_untouched_sentence_is_found_whole(seed):
    rng = random.Random(seed)

    def sentence():
        return " ".join(["Da", *rng.choices(WORDS.split(), k=rng.randint(4, 14))]) + rng.choice(
            ".!?"
        )

    def joined(sentences):
        return "".join(one + rng.choice([" ", " ", "\n\n"]) for one in sentences).strip()

    old = [sentence() for _ in range(30)]
    new = list(old)
    for _ in range(rng.randint(1, 6)):
        at, to, action = rng.randrange(len(new)), rng.randrange(len(new)), rng.randrange(4)
        if action == 0:
            new.insert(at, sentence())
        elif action == 1:
            del new[at]
        elif action == 2:
            new[at] = new[at].replace(" ", " bald ", 1)
        else:
            passage, new[at : at + 3] = new[at : at + 3], []
            new[to:to] = passage
    found, _added = carried(joined(old), joined(new))
    for before, after in zip(old, found, strict=True):
        if before in new:
            assert after == before
        elif (changed := before.replace(" ", " bald ", 1)) in new:
            assert after == changed


@pytest.mark.parametrize("order", [[1, 2], [2, 0, 1], [0, 3, 1, 2]])
@pytest.mark.parametrize("shape", ["Nun fließe fort.\n{}", "{}\nNun fließe fort.", "Faust.\n\n{}"])
def test_a_refrain_or_a_speaker_keeps_to_its_own_stanza(shape, order):
    lines = [
        "Er kam am Abend.",
        "Sie sah den Fluss.",
        "Wir gingen nach Hause.",
        "Das ist ganz neu.",
    ]
    stanzas = [shape.format(line) for line in lines]
    old, new = "\n\n".join(stanzas[:3]), "\n\n".join(stanzas[n] for n in order)
    before, after = split_sentences(old, "de"), split_sentences(new, "de")
    carry = carrier_between(old, new, before, after).spans(old, new)
    found = [span if span[0] < span[1] else None for span in map(carry, before)]
    wanted = [after[2 * order.index(n // 2) + n % 2] if n // 2 in order else None for n in range(6)]
    assert found == wanted
