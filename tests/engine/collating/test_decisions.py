"""What an editor says about variants, laid over the computed ones."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from alignment._words import written_words
from alignment.collating import Collation, decide, divide, join, move_boundary, reset
from alignment.comparing import Ignore
from alignment.edition import Edition, Mark
from alignment.messages import InputError
from tests.engine.collating.rebuilding import rebuilt
from tests.engine.collating.test_random_editions import SEEDS, drawn
from tests.engine.editions import pair, version

OLD, NEW = "Der alte Mann ging heim und schlief.", "Der junge Knabe ging fort und schlief."


def edition(*texts, ends=None):
    versions = tuple(version("ABCD"[n], text, language="de") for n, text in enumerate(texts))
    ends = [(n, n) for n in range(len(versions[0].segments))] if ends is None else ends
    return Edition(versions=versions, pairs=tuple(pair(0, n, ends) for n in range(1, len(texts))))


def told(collation):
    return [
        f"{one.lemma}] {', '.join(group[0].text for group in one.groups[1:])}".strip()
        for one in collation.variants()
    ]


def again(collation, other=None, base=0, **options):
    """The same decisions, on another edition or with other choices."""
    decisions = collation.edition.variant_decisions
    return Collation(
        replace(other or collation.edition, variant_decisions=decisions), base, **options
    )


def first(collation):
    return collation.variants()[0]


@pytest.fixture
def plain():
    collation = Collation(edition(OLD, NEW))
    assert told(collation) == ["alte Mann] junge Knabe", "heim] fort"]
    return collation


def test_a_dismissed_variant_is_kept_apart_and_can_be_restored(plain):
    decided = decide(plain, [first(plain)], dismissed=True, note="Of no use")
    (passage,) = decided.passages()
    assert told(decided) == ["heim] fort"]
    assert [(one.lemma, one.note) for one in passage.dismissed] == [("alte Mann", "Of no use")]
    restored = decide(decided, passage.dismissed, dismissed=False)
    assert (told(restored), first(restored).note) == (told(plain), "Of no use")


@pytest.mark.parametrize("third", [NEW, "Der alte Herr ging heim und schlief."])
def test_a_dismissal_does_not_hide_a_version_that_came_later(plain, third):
    decided = decide(plain, [first(plain)], dismissed=True, category="Age")
    wider = first(again(decided, edition(OLD, NEW, third)))
    assert (wider.lemma, wider.category) == ("alte Mann", "Age")


def test_a_dismissal_holds_against_any_base_text_and_beside_a_version_that_agrees(plain):
    decided = decide(plain, [first(plain)], dismissed=True)
    for base in range(3):
        assert len(again(decided, edition(OLD, NEW, OLD), base).variants()) == 1


def test_a_dismissal_holds_when_a_switch_shows_another_versions_spelling():
    texts = "Das Thal ist still.", "Das Feld ist still.", "Das Tal ist still."
    plain = Collation(edition(*texts), ignore=Ignore(spelling=True))
    assert again(decide(plain, plain.variants(), dismissed=True)).variants() == []


def test_a_dismissal_does_not_hide_the_larger_variant_that_new_links_give(plain):
    decided = decide(plain, plain.variants(), dismissed=True)
    marks = [("a", 0, "no-counterpart"), ("b", 0, "no-counterpart")]
    apart = pair(0, 1, [], [Mark(side=s, segment=n, state=state) for s, n, state in marks])
    assert len(again(decided, replace(plain.edition, pairs=(apart,))).variants()) == 2


def test_what_is_spelling_here_goes_with_the_switch_and_only_here():
    plain = Collation(edition("Ich hab es.|Ich hab nichts.", "Ich habe es.|Ich habe nichts."))
    decided = decide(plain, [first(plain)], as_spelling=True)
    assert [one.kind for one in decided.variants()] == ["spelling", "substitution"]
    passages = again(decided, ignore=Ignore(spelling=True)).passages()
    assert [(len(one.variants), one.loose) for one in passages] == [(0, ()), (1, ())]


def test_a_note_whose_variant_is_gone_stays_at_its_passage_under_any_base_text():
    plain = Collation(edition("Es regnet.|Das Thal ist still.", "Es regnet.|Das Tal ist still."))
    decided = decide(plain, plain.variants(), note="Adelung")
    for base in (0, 1):
        passages = again(decided, base=base, ignore=Ignore(spelling=True)).passages()
        assert [[one.note for one in own.loose] for own in passages] == [[], ["Adelung"]]
    assert not any(own.loose for own in decided.passages())


@pytest.mark.parametrize(
    ("edge", "by", "reading", "expected"),
    [
        ("start", -1, None, ["Der alte Mann] Der junge Knabe", "heim] fort"]),
        ("end", 1, None, ["alte Mann ging] junge Knabe ging", "heim] fort"]),
        ("end", 2, None, ["alte Mann ging heim] junge Knabe ging fort"]),
        ("end", -1, None, ["alte] junge", "Mann] Knabe", "heim] fort"]),
        ("end", -1, 1, ["alte Mann] junge", "] Knabe", "heim] fort"]),
        ("start", -1, 1, ["Der]", "alte Mann] Der junge Knabe", "heim] fort"]),
    ],
)
def test_a_boundary_moves_by_words_and_no_word_is_lost(plain, edge, by, reading, expected):
    moved = move_boundary(plain, first(plain), edge, by, reading)
    assert told(moved) == expected
    own = next(one for one in moved.variants() if one.decisions)
    assert told(move_boundary(moved, own, edge, -by, reading)) == told(plain)


def test_joining_and_dividing_take_the_note_along_and_can_be_reset(plain):
    noted = decide(plain, [first(plain)], note="Younger", category="Age")
    joined = join(noted, first(noted))
    assert told(joined) == ["alte Mann ging heim] junge Knabe ging fort"]
    assert first(joined).note == "Younger"
    parts = divide(joined, first(joined), 1)
    assert told(parts) == ["alte] junge", "Mann ging heim] Knabe ging fort"]
    assert [(v.note, v.category) for v in parts.variants()] == [("Younger", "Age"), ("", "Age")]
    assert told(again(parts, base=1)) == ["junge] alte", "Knabe ging fort] Mann ging heim"]
    assert told(reset(parts, [first(parts)], only_boundaries=True)) == told(plain)


def test_each_part_of_a_divided_variant_is_decided_by_itself(plain):
    whole = decide(plain, [first(plain)], category="Age", dismissed=True)
    parts = divide(whole, next(whole.passages()).dismissed[0], 1)
    parts = decide(parts, next(parts.passages()).dismissed[1:], category="Noun", dismissed=False)
    assert [(one.lemma, one.category) for one in parts.variants()] == [
        ("Mann", "Noun"),
        ("heim", ""),
    ]
    assert [(one.lemma, one.category) for one in next(parts.passages()).dismissed] == [
        ("alte", "Age")
    ]


def test_boundaries_hold_against_a_base_text_that_agreed_also_without_the_first():
    plain = Collation(edition(OLD, NEW, OLD))
    joined = join(plain, first(plain))
    assert told(again(joined, base=2)) == told(joined)
    (decision,) = joined.edition.variant_decisions
    assert told(Collation(edition(OLD, NEW)).decided([decision.among({2: 0, 1: 1})])) == told(
        joined
    )
    assert decision.among({0: 0, 2: 1}) is None


def test_variants_of_two_sentences_and_two_versions_are_joined():
    texts = "Er kam heim.|Dann ging er.", "Er kam an.|Dann ging er.", "Er kam heim.|Nun ging er."
    plain = Collation(edition(*texts))
    joined = join(plain, plain.variants()[1], "previous")
    assert told(joined) == ["heim. Dann] an. Dann, heim. Nun"]
    assert joined.variants(range(1, 2)) == joined.variants()


def test_an_addition_is_divided_by_its_own_words():
    plain = Collation(edition("Er kam heim.", "Er kam gestern sehr spät heim."))
    assert told(divide(plain, first(plain), 1)) == ["] gestern", "] sehr spät"]


def test_what_cannot_be_done_says_why(plain):
    with pytest.raises(InputError, match="cannot move further"):
        move_boundary(plain, first(plain), "start", -2)
    with pytest.raises(InputError, match="Dismiss it instead"):
        move_boundary(plain, plain.variants()[1], "end", -1)
    with pytest.raises(InputError, match="no variant near enough"):
        join(plain, first(plain), "previous")
    with pytest.raises(InputError, match="between two of its words"):
        divide(plain, first(plain), 2)


def edited(random, collation):
    for _ in range(10):
        passages = list(collation.passages())
        variants = [one for own in passages for one in (*own.variants, *own.dismissed)]
        if not variants:
            break
        one = random.choice(variants)
        number = random.choice([None, random.choice(list(one.readings))])
        with suppress(InputError):
            match random.randrange(9):
                case 0 | 1 | 2:
                    edge, by = random.choice(["start", "end"]), random.choice([-2, -1, 1, 3])
                    collation = move_boundary(collation, one, edge, by, number)
                case 3 | 4:
                    collation = join(collation, one, random.choice(["previous", "next"]))
                case 5 | 6:
                    collation = divide(collation, one, random.randint(1, 3), number)
                case 7:
                    said = random.choice(["dismissed", "as_spelling"])
                    collation = decide(collation, [one], **{said: True})
                case 8:
                    collation = decide(collation, [one], note=str(random.random()))
    return collation


@pytest.fixture(scope="module")
def decided():
    """Each edited collation, and its decisions under another base text and with fewer links."""
    found = []
    for seed in SEEDS[: len(SEEDS) // 4]:
        random, (given, base) = Random(seed), drawn(seed)
        collation = edited(random, Collation(given, base))
        pairs = tuple(replace(one, links=one.links[::2]) for one in given.pairs)
        others = (
            again(collation, base=random.randrange(len(given.versions))),
            again(collation, replace(given, pairs=pairs), base),
        )
        found += [(seed, one, list(one.passages())) for one in (collation, *others)]
    return found


def test_with_any_decisions_every_versions_words_are_rebuilt(decided):
    bounded = 0
    for seed, collation, passages in decided:
        whole = [replace(one, variants=one.variants + one.dismissed) for one in passages]
        bounded += sum(d.is_bounded for one in whole for v in one.variants for d in v.decisions)
        versions = collation.edition.versions
        for n, one in enumerate(versions):
            found = rebuilt(versions[collation.base].text, whole, (n, one.text))
            assert found == written_words(one.text), (seed, n)
    assert bounded > len(decided)


def test_with_any_decisions_a_part_is_as_in_the_whole(decided):
    for seed, collation, passages in decided:
        passage = Random(seed).choice(passages)
        last = passage.segments[-1]
        assert list(again(collation, base=collation.base).passages(range(last, last + 1))) == [
            passage
        ]


def test_no_note_is_lost(decided):
    for seed, collation, passages in decided:
        lying = [d for one in passages for v in one.variants + one.dismissed for d in v.decisions]
        shown = {one.note for one in (*lying, *(d for own in passages for d in own.loose))}
        assert shown >= {one.note for one in collation.edition.variant_decisions}, seed


def test_boundaries_that_corrections_or_a_file_have_put_anywhere_lose_no_word():
    for seed in SEEDS[: len(SEEDS) // 4]:
        random, (given, base) = Random(seed), drawn(seed)
        plain = Collation(given, base)

        def shaken(n, span, random=random, given=given):
            edges = (edge + random.choice([0, 0, random.randint(-12, 12)]) for edge in span)
            return n, tuple(sorted(min(max(e, 0), len(given.versions[n].text)) for e in edges))

        noted = decide(plain, plain.variants(), note="So").edition.variant_decisions
        collation = plain.decided(
            replace(one, spans=tuple(shaken(*two) for two in one.spans), is_bounded=True)
            for one in noted
        )
        passages = list(collation.passages())
        for n, one in enumerate(given.versions):
            found = rebuilt(given.versions[base].text, passages, (n, one.text))
            assert found == written_words(one.text), (seed, n)
