"""Finding reworded sentences, after Cordeiro, Dias and Brazdil (2007)."""

from alignment.paraphrases._bleu import bleu
from alignment.paraphrases._clustering import CLUSTERINGS, cluster
from alignment.paraphrases._corpus import LabelledPair, balanced, quasi_equal
from alignment.paraphrases._edit import edit
from alignment.paraphrases._evaluation import Evaluation, cross_validate, evaluate, proportion_test
from alignment.paraphrases._exclusive_ngram import exclusive_ngram
from alignment.paraphrases._metrics import METRICS, score_pairs, scores
from alignment.paraphrases._mining import Match, mine
from alignment.paraphrases._ngram import ngram
from alignment.paraphrases._precision import Precision, judged_precision, sample, sample_size
from alignment.paraphrases._recall import Recall, hidden_recall, known_paraphrases
from alignment.paraphrases._similar import PassageIndex, Similar
from alignment.paraphrases._sumo import THRESHOLD, sumo, sumo_from_counts
from alignment.paraphrases._table import read_labelled_pairs, write_labelled_pairs
from alignment.paraphrases._thresholds import SEARCHES, best_threshold
from alignment.paraphrases._tokenised import Tokenised
from alignment.paraphrases._word_links import word_links
from alignment.paraphrases._writing import PlacedSentence, result_records, write_results

Passage = PlacedSentence
"""Its name in 0.1.0, which stays."""

__all__ = [
    "CLUSTERINGS",
    "METRICS",
    "SEARCHES",
    "THRESHOLD",
    "Evaluation",
    "LabelledPair",
    "Match",
    "Passage",
    "PassageIndex",
    "PlacedSentence",
    "Precision",
    "Recall",
    "Similar",
    "Tokenised",
    "balanced",
    "best_threshold",
    "bleu",
    "cluster",
    "cross_validate",
    "edit",
    "evaluate",
    "exclusive_ngram",
    "hidden_recall",
    "judged_precision",
    "known_paraphrases",
    "mine",
    "ngram",
    "proportion_test",
    "quasi_equal",
    "read_labelled_pairs",
    "result_records",
    "sample",
    "sample_size",
    "score_pairs",
    "scores",
    "sumo",
    "sumo_from_counts",
    "word_links",
    "write_labelled_pairs",
    "write_results",
]
