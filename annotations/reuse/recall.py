"""How many known paraphrases a search's settings find again among its sentences."""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from alignment.messages import Message, Progress
from alignment.paraphrases import hidden_recall, known_paraphrases, read_labelled_pairs, sample
from annotations import access, jobs
from annotations.models import Role, User
from annotations.models.reuse import RecallTrial, ReuseSearch
from annotations.refusals import Refused
from annotations.reuse.sentence_pool import sentences_of

# The sizes behind Table 5 of Cordeiro, Dias and Brazdil.
HIDDEN = 1000
AMONG = 2000
_MOST_NOTICES = 8
_MOST_TABLE_BYTES = 5 * 2**20


def start_trial(*, search: ReuseSearch, actor: User, name: str, content: bytes) -> list[Message]:
    """`content` is a table of pairs. Returns what was passed over in it."""
    access.require_search(actor, search, Role.LEAD)
    if len(content) > _MOST_TABLE_BYTES:
        raise Refused(_("The table is larger than 5 MB. A thousand rows will do."))
    pairs, passed_over = read_labelled_pairs(content, name, needs_labels=False)
    distinct, notices = known_paraphrases(pairs)
    known = [list(pair) for pair in distinct]
    if not known:
        raise Refused(_("No row of this table marks two different sentences as a paraphrase."))
    notices += passed_over
    stored = notices[:_MOST_NOTICES]
    if more := len(notices) - len(stored):
        stored.append(Message("Further notices about lines of the table: %(count)s.", count=more))
    with transaction.atomic():
        trial = search.trials.create(
            name=name[-255:],
            known=sample(known, HIDDEN),
            notices=[notice.to_json() for notice in stored],
        )
        jobs.enqueue(trial)
    return notices


def measure(trial: RecallTrial, report: Progress) -> None:
    search = trial.search
    wordings = dict.fromkeys(sentence.wording for sentence in sentences_of(search.versions.all()))
    unrelated = sample(list(wordings), AMONG)
    results = hidden_recall(
        [(a, b) for a, b in trial.known],
        unrelated,
        threshold=search.threshold,
        min_words=search.min_words,
        copies=search.copies,
        by_overlap=search.copies,
        progress=report,
    )
    stored = {grouping: asdict(recall) for grouping, recall in results.items()}
    jobs.finish(trial, among=len(unrelated), results=stored)
