"""Cutting a reading text into sentences and elementary discourse units (EDUs)."""

from alignment.segmenting._edus import EDU_LANGUAGES, split_edus
from alignment.segmenting._language import LANGUAGES, detect_language
from alignment.segmenting._reading import Segmented, segment_reading
from alignment.segmenting._sentences import split_sentences

__all__ = [
    "EDU_LANGUAGES",
    "LANGUAGES",
    "Segmented",
    "detect_language",
    "segment_reading",
    "split_edus",
    "split_sentences",
]
