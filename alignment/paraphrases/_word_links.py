"""The links between two sentences' words, as in Figure 1 of Cordeiro, Dias and Brazdil."""

from rapidfuzz.distance import Indel

from alignment._words import fold, word_spans
from alignment.paraphrases._tokenised import occurrences
from alignment.spans import Span


def word_links(a: str, b: str) -> list[tuple[Span, Span]]:
    """The links that Sumo counts, as a span of `a` and a span of `b`, in the order of `a`.

    Of a repeated word, those occurrences are linked first that keep the order of the sentence.
    """
    (words_a, spans_a), (words_b, spans_b) = _located_words(a), _located_words(b)
    links = {
        block.a + step: block.b + step
        for block in Indel.opcodes(words_a, words_b).as_matching_blocks()
        for step in range(block.size)
    }
    moved_a, moved_b = _unlinked(words_a, set(links)), _unlinked(words_b, set(links.values()))
    links |= {i: moved_b[word] for word, i in moved_a.items() if word in moved_b}
    return [(spans_a[i], spans_b[j]) for i, j in sorted(links.items())]


def _unlinked(words: list[str], linked: set[int]) -> dict[tuple[str, int], int]:
    positions = [position for position in range(len(words)) if position not in linked]
    return dict(zip(occurrences(words[p] for p in positions), positions, strict=True))


def _located_words(text: str) -> tuple[list[str], list[Span]]:
    """Folding can join words (at a soft hyphen) or part them, so they are found after it."""
    import regex

    letters = [(fold(letter[0]), letter.span()) for letter in regex.finditer(r"\X", text)]
    folded = "".join(letter for letter, _ in letters)
    origins = [span for letter, span in letters for _ in letter]
    spans = word_spans(folded)
    return (
        [folded[start:end] for start, end in spans],
        [(origins[start][0], origins[end - 1][1]) for start, end in spans],
    )
