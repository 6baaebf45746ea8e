"""Giving the pairs of an edition their word links and findings."""

from collections.abc import Callable
from dataclasses import replace

from alignment._differing.groups import are_two_languages
from alignment.aligning import DEFAULT_MODEL
from alignment.edition import Edition
from alignment.messages import Message, Progress
from alignment.word_links._decided import with_words, word_passages
from alignment.word_links._linking import link_words
from alignment.word_links._passages import linked_wordings


def with_word_links(
    edition: Edition,
    model: str | None = DEFAULT_MODEL,
    *,
    translations_only: bool = False,
    progress: Progress | None = None,
    notify: Callable[[Message], None] | None = None,
) -> Edition:
    """Each pair gets new `word_links` and `word_findings`, in which its `word_decisions` hold.

    Findings need two languages and a model. With `translations_only`, pairs in one language stay
    as they are. `notify` is told once of each thing that made the result poorer.
    """
    pairs, notices = [], list[Message]()
    for pair in edition.pairs:
        versions = edition.versions[pair.a], edition.versions[pair.b]
        is_translation = are_two_languages(versions[0].language, versions[1].language)
        if is_translation or not translations_only:
            wordings = linked_wordings(edition, pair)
            found = link_words([(a.words, b.words) for a, b in wordings], model, progress=progress)
            model = found.model and model
            passages = word_passages(
                versions, wordings, found.links, pair.word_decisions, finds=bool(model)
            )
            pair = replace(with_words(pair, passages), word_decisions=pair.word_decisions)
            notices += found.notices
            if is_translation and not model:
                notices.append(
                    Message("Without a model there are no findings across two languages.")
                )
        pairs.append(pair)
    for number, notice in enumerate(notices):
        if notify and notice not in notices[:number]:
            notify(notice)
    return replace(edition, pairs=tuple(pairs))
