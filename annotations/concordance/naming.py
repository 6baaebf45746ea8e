"""What the page and the export call the parts of a concordance."""

from django.utils.translation import gettext

from alignment.segmenting._language import primary_language
from alignment.word_links._concordance import WITHOUT_RENDERING, Rendering
from annotations.concordance.looking_up import Table
from annotations.terms import language_name


def name_of(rendering: Rendering) -> str:
    return rendering.text or WITHOUT_RENDERING[rendering.state].translated(gettext)


def ends_of(table: Table) -> list[str]:
    """The two languages, or the two versions."""
    versions = table.direction.source, table.direction.target
    if table.by_language:
        return [language_name(primary_language(one.language)) for one in versions]
    return [f"{one.siglum} ({language_name(one.language)})" for one in versions]
