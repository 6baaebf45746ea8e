"""Finding reworded sentences, after Cordeiro, Dias and Brazdil (2007)."""

from alignment.paraphrases._bleu import bleu
from alignment.paraphrases._edit import edit
from alignment.paraphrases._exclusive_ngram import exclusive_ngram
from alignment.paraphrases._metrics import METRICS, score_pairs, scores
from alignment.paraphrases._ngram import ngram
from alignment.paraphrases._sumo import sumo, sumo_from_counts
from alignment.paraphrases._tokenised import Tokenised

__all__ = [
    "METRICS",
    "Tokenised",
    "bleu",
    "edit",
    "exclusive_ngram",
    "ngram",
    "score_pairs",
    "scores",
    "sumo",
    "sumo_from_counts",
]
