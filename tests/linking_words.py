"""Word proposals for tests: from the queued jobs, or given outright."""

from dataclasses import replace

from alignment.edition import WordLink
from alignment.word_links._passages import linked_wordings
from annotations import jobs
from annotations.layers.as_edition import edition_of
from annotations.models.word_proposals import WantedWords, WordLinking
from annotations.word_links.importing import store_proposals


def link_all_words():
    """Carry out what readers and runs have asked for. It needs a model, as from `real_model`."""
    for kind in (WantedWords, WordLinking):
        while job := kind.objects.filter(state="queued").order_by("attempt").first():
            jobs.execute(kind, job.pk, patient=False)


def propose_words(pair, glossary, layer=None):
    """Without a model: link equal words and signs, and those of `glossary`, in every passage.

    It maps a word of the first version to one or more of the second: {"Gartentür": "garden door"}.
    """
    edition = edition_of([(pair, layer)])
    links = []
    for a, b in linked_wordings(edition, edition.pairs[0]):
        free = list(zip(b.words, b.spans, strict=True))
        for word, span in zip(a.words, a.spans, strict=True):
            for rendering in glossary.get(word, word).split():
                if found := next((one for one in free if one[0] == rendering), None):
                    free.remove(found)
                    links.append(WordLink(a=span, b=found[1], score=0.95))
    linked = replace(edition.pairs[0], word_links=tuple(links))
    return store_proposals(pair.work, replace(edition, pairs=(linked,)))
