"""What pages say about segments that are too long to work with."""

from collections.abc import Iterable, Sequence

from django import template

from alignment._pairing import is_too_long
from alignment.comparing import Stretch
from annotations.works.cutting import with_overlong_segments

register = template.Library()
register.filter(with_overlong_segments)


@register.filter
def is_too_long_to_compare(segments: Iterable[tuple[Sequence[Stretch], bool]]) -> bool:
    """For the segments in a cell of the synopsis."""
    texts = ("".join(stretch.text for stretch in stretches) for stretches, _ in segments)
    return is_too_long(" ".join(texts))
