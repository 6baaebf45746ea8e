"""What the levels are called for some versions. In verse, that of sentences may be one of lines."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from annotations.models import Level, Pair, Segmentation, Version
from annotations.texts.segments import segments_of


def level_choices(versions: Iterable[Version]) -> list[tuple[str, str]]:
    found = Segmentation.objects.filter(version__in=versions, level=Level.SENTENCE)
    sentences = _name_of_sentences(found.only("stamp"))
    return [(Level.SENTENCE.value, sentences), (Level.EDU.value, str(Level.EDU.label))]


def level_name(pair: Pair) -> str:
    is_edu = pair.level == Level.EDU
    return str(Level.EDU.label) if is_edu else _name_of_sentences([pair.a, pair.b])


def _name_of_sentences(segmentations: Iterable[Segmentation]) -> str:
    are_lines = {segments_of(one).are_lines for one in segmentations}
    if True not in are_lines:
        return str(Level.SENTENCE.label)
    return _("Sentences and lines") if False in are_lines else _("Lines of verse")
