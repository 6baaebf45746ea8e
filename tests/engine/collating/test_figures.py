"""What the variants add up to, and how close the versions are."""

from dataclasses import replace

from alignment.collating import Collation, closeness, recurring_changes, totals
from alignment.comparing import Ignore
from alignment.edition import Edition
from alignment.plots import closeness_figure
from tests.engine.collating.test_variants import edition
from tests.engine.editions import pair, version

BASE = "Ich hab es sehr gern gesehen. Dann hab ich die Thür ganz leise zugemacht. Es war sehr spät."
LATER = "Ich habe Es gern gesehen. Dann Habe ich die Tür leise und sacht zugemacht. Es war spät."
FERRY = "Die alte Fähre legte am frühen Morgen vom Ufer ab.|Der Mann zählte alle seine Gäste."


def recurring(collation, **options):
    found = recurring_changes(collation, **options)
    return [(one.kind, one.lemma, one.reading.lower(), one.count) for one in found]


def test_the_totals_count_variants_by_kind_and_words_by_their_fate():
    found = totals(Collation(edition(BASE, LATER)))
    (later,) = found.versions
    kinds = {"substitution": 2, "addition": 1, "omission": 3, "spelling": 1, "case": 1}
    assert found.kinds == later.kinds == kinds
    assert found.variants == later.variants == 8
    assert (later.added, later.dropped, later.replaced, later.replacing) == (2, 3, 2, 2)


def test_only_what_recurs_and_is_more_than_a_spelling_is_listed():
    twice = edition(f"{BASE} Die Thür sah es.", f"{LATER} Die Tür sah Es.")
    dropped = ("omission", "sehr", "", 2)
    assert recurring(Collation(twice)) == [dropped, ("substitution", "hab", "habe", 2)]
    assert recurring(Collation(twice, equivalences=[("hab", "habe")])) == [dropped]


def test_a_passage_that_was_cut_twice_is_no_recurring_word():
    refrain = "Und wieder fließt der Strom dahin."
    first, second = FERRY.split("|")
    cut = edition(f"{first} {refrain}|{second} {refrain}", FERRY)
    assert [variant.kind for variant in Collation(cut).variants()] == ["omission"] * 2
    assert recurring(Collation(cut)) == []


def test_a_third_version_with_a_longer_lemma_leaves_the_figures_of_the_second_alone():
    third = BASE.replace("sehr gern", "gern sehr")
    two, three = (Collation(edition(BASE, LATER, *more)) for more in ((), (third,)))
    assert "sehr gern" in [variant.lemma for variant in three.variants()]
    assert recurring(three, version=1) == recurring(two)
    assert recurring(three, version=2) == []
    assert replace(totals(three).versions[0], kinds={}) == replace(
        totals(two).versions[0], kinds={}
    )


def test_two_versions_that_share_readings_against_the_base_are_close_and_stand_together():
    one = FERRY.replace("alte", "neue").replace("seine", "ihre").replace("frühen ", "")
    texts = FERRY, one, FERRY.replace("Mann", "Sohn"), one.replace("Ufer", "Steg")
    for base in range(4):
        found = closeness(Collation(edition(*texts), base))
        assert found.differing == ((0, 3, 1, 4), (3, 0, 4, 1), (1, 4, 0, 5), (4, 1, 5, 0))
        assert found.order == (2, 0, 1, 3)
    assert found.agreement(1, 3) == 1 - 1 / 15


def test_accidentals_make_no_version_less_close():
    texts = BASE, BASE.replace("Thür", "Tür,").replace(" es", " Es"), BASE.replace("hab", "habe")
    listed = [("hab", "habe")]
    for ignore in (Ignore(), Ignore(spelling=True, case=True)):
        found = closeness(Collation(edition(*texts), ignore=ignore, equivalences=listed))
        assert not any(map(any, found.differing))


def test_a_lacuna_counts_for_nothing_where_a_cut_would():
    first = FERRY.partition("|")[0]
    whole, changed = version("A", FERRY), version("C", FERRY.replace("Mann", "Sohn"))

    def with_fragment(**fields):
        versions = whole, replace(version("B", first), **fields), changed
        pairs = pair(0, 1, [(0, 0)]), pair(0, 2, [(0, 0), (1, 1)])
        return closeness(Collation(Edition(versions=versions, pairs=pairs)))

    cut, lost = with_fragment(), with_fragment(lacunae=((len(first), ""),))
    assert (cut.differing[1], cut.words[1]) == ((6, 0, 6), (16, 10, 16))
    assert (lost.differing[1], lost.words[1]) == ((0, 0, 0), (10, 10, 10))
    assert lost.differing[0][2] == 1


def test_the_heat_map_says_100_only_where_two_versions_agree_throughout():
    long = "|".join([FERRY] * 150)
    texts = edition(long, long, long.replace("Mann", "Sohn", 1))
    versions = [replace(one, siglum=f"<{one.siglum}>") for one in texts.versions]
    figure = closeness_figure(closeness(Collation(texts)), versions)
    assert sorted(figure["data"][1]["customdata"]) == [99.9] * 4 + [100] * 2
    assert "&lt;A&gt;" in figure["layout"]["xaxis"]["ticktext"]
