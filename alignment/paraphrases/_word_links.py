"""The links between two sentences' words, as in Figure 1 of Cordeiro, Dias and Brazdil."""

from alignment._pairing import paired
from alignment._words import word_spans, words
from alignment.paraphrases._tokenised import occurrences
from alignment.spans import Span


def word_links(a: str, b: str) -> list[tuple[Span, Span]]:
    """The links that Sumo counts, as a span of `a` and a span of `b`, in the order of `a`.

    Of a repeated word, those occurrences are linked first that keep the order of the sentence.
    """
    words_a, words_b, spans_a, spans_b = words(a), words(b), word_spans(a), word_spans(b)
    links = dict(paired(words_a, words_b))
    moved_a, moved_b = _unlinked(words_a, set(links)), _unlinked(words_b, set(links.values()))
    links |= {i: moved_b[word] for word, i in moved_a.items() if word in moved_b}
    return [(spans_a[i], spans_b[j]) for i, j in sorted(links.items())]


def _unlinked(folded: list[str], linked: set[int]) -> dict[tuple[str, int], int]:
    positions = [position for position in range(len(folded)) if position not in linked]
    return dict(zip(occurrences(folded[p] for p in positions), positions, strict=True))
