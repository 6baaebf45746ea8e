"""The table of variants as a file, filtered as it is on screen."""

from django.utils.translation import gettext

from alignment.collating import Selection
from alignment.exchange import FORMATS, write_variants
from annotations.exports.files import ExportedFile
from annotations.synopsis.comparison import Comparison
from annotations.variants.selecting import selected_in


def variants_file(comparison: Comparison, selection: Selection, format: str) -> ExportedFile:
    variants = selected_in(comparison, selection).variants
    content = write_variants(comparison.collation.edition, variants, format, gettext)
    name = f"{comparison.work.title[:60]} – {gettext('Variants')}.{FORMATS[format].extension}"
    return ExportedFile(content, name, FORMATS[format].media_type)
