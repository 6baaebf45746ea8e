"""Corrected texts, other links and other models leave word proposals behind that nobody reads."""

from django.db.models import Sum

from annotations.models import Segmentation, Work
from annotations.models.parts import ROWS_A_WRITE, in_parts
from annotations.models.word_proposals import WordProposal
from annotations.word_links.passages import layer_words

_SPARE_A_SEGMENT = 2


def discard_unused(work: Work) -> None:
    """Keep what a pair or a layer has, and the newest of the rest, for undo and derived pairs.

    Imported proposals stay too, since they could not be made again.
    """
    segments = Segmentation.objects.filter(version__work=work).aggregate(all=Sum("count"))["all"]
    spare = _SPARE_A_SEGMENT * (segments or 0)
    rows = work.word_proposals.linked().exclude(model=WordProposal.IMPORTED)
    if rows.count() <= 2 * spare:
        return
    used = set()
    for pair in work.pairs.with_versions():
        for layer in (None, *pair.layers.filter(revision__gt=0)) if pair.is_segmented else ():
            words = layer_words(pair, layer)
            used |= {(texts.digest, words.source.model) for texts in words.texts.values()}
    newest_first = rows.order_by("-linked_at", "-pk").values_list("pk", "digest", "model")
    unused = [pk for pk, digest, model in newest_first if (digest, model) not in used]
    for keys in in_parts(unused[spare:], ROWS_A_WRITE):
        WordProposal.objects.filter(pk__in=keys).delete()
