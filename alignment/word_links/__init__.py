"""Finding the words that correspond inside linked passages, in one language or across two."""

from alignment.word_links._editions import with_word_links
from alignment.word_links._findings import Finding, findings
from alignment.word_links._linking import MOST_WORDS, WordAlignment, link_words

__all__ = ["MOST_WORDS", "Finding", "WordAlignment", "findings", "link_words", "with_word_links"]
