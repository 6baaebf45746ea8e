"""Whether a row of tabs offers the concordance."""

from collections.abc import Iterable

from django import template

from annotations.concordance import translations
from annotations.models import Pair, Project, Version

register = template.Library()


@register.filter
def has_translation(subject: Project | Pair | Iterable[Version]) -> bool:
    if isinstance(subject, Project):
        return bool(translations.translated_works(subject))
    if isinstance(subject, Pair):
        subject = subject.a.version, subject.b.version
    return translations.has_translation(subject)
