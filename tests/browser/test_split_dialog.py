"""Splitting segments in scripts without spaces, and in those that run from the right."""

import pytest
from playwright.sync_api import expect

from annotations.models import Pair
from annotations.workbench.split_places import split_parts
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import create_work
from tests.browser.bench import Bench
from tests.building import source


def pair_of(project, lead, text, language):
    sources = [source(text, language=language), source(f"{text} ", language=language)]
    a, b = create_work(project=project, actor=lead, title="T", sources=sources).versions.all()
    return Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("zh", "他|说|“你|好”|又|读|《论|语》，|1999|年|买|iPhone|了。"),
        ("zh", "说：|“好，”|“是，”|3.5|天"),
        ("zh", "说,|“好”,|1999|年|有|1,000|“本”"),
        ("ja", "彼|は|「コ|ピ|ー」|と|10|回"),
        ("th", "เข|า|ไป|ที่"),
        ("de", "Um |3.15 |Uhr:|„Los“, |sagte |er;|4 |blieben"),
    ],
)
def test_a_cut_is_offered_before_whatever_can_begin_a_segment(project, lead, language, parts):
    pair = pair_of(project, lead, parts.replace("|", ""), language)
    assert "|".join(part.html for part in split_parts(pair, ("a", 0))) == parts


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("he", ["היא", "קראה", "Hannah", "Arendt", "אתמול"]),
        ("ar", ["هي", "قرأت", "Hannah", "Arendt", "أمس"]),
    ],
)
def test_from_the_right_the_bar_comes_first_and_latin_words_keep_their_order(
    page, project, lead, language, words
):
    bench = Bench(
        page, own_layer(pair=pair_of(project, lead, " ".join(words), language), actor=lead)
    )
    bench.press("s")
    labels = [page.locator(".parts label", has_text=word) for word in words[1:]]
    bars = [label.get_by_role("button") for label in labels]
    expect(bars[0]).to_be_focused()
    second = labels[0].bounding_box()
    assert bars[0].bounding_box()["x"] > second["x"] + second["width"] * 0.8
    places = page.evaluate(
        """() => [...document.querySelectorAll(".parts label")].map((label) => {
            const range = new Range();
            range.setStart(label.lastChild, 0);
            range.setEnd(label.lastChild, 1);
            return range.getBoundingClientRect().x;
        })"""
    )
    assert places[3] < places[1] < places[2] < places[0]
    bench.press("ArrowLeft", "Enter")
    bench.saved()
    expect(bench.segment("a2")).to_contain_text(" ".join(words[2:]))
