"""Words that are worth looking up."""

from collections import defaultdict
from collections.abc import Sequence

from alignment.segmenting._language import primary_language
from alignment.word_links._concordance import Occurrence, Rendering, frequent_words, most_varied
from annotations.concordance.looking_up import occurrences_at
from annotations.concordance.translations import Direction

_MOST_SEGMENTS, _MOST_DIRECTIONS, _MOST_WORDS = 600, 8, 10


def suggestions(
    directions: Sequence[Direction],
) -> dict[tuple[str, str], list[tuple[str, list[Rendering]]]]:
    """For each two languages, recurring words with the most renderings.

    Only the openings of a few versions are read, which keeps this quick for any project.
    """
    some = directions[:_MOST_DIRECTIONS]
    found: defaultdict[tuple[str, str], list[Occurrence]] = defaultdict(list)
    for one in some:
        opening = one.own.text[: one.own.ends[: _MOST_SEGMENTS // len(some)][-1]]
        if spans := frequent_words(opening, one.source.language):
            source, target = (primary_language(v.language) for v in (one.source, one.target))
            found[source, target] += occurrences_at(one, spans)
    varied = {two: most_varied(own, two[1])[:_MOST_WORDS] for two, own in found.items()}
    return {two: words for two, words in varied.items() if words}
