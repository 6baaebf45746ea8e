import re
import unicodedata
from typing import Any

from django.db import migrations, models

_ROWS_A_WRITE = 500
# Copies of the engine's rules, so that this migration does the same whatever becomes of those.
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")
_FOLDS = str.maketrans(
    {"\u0364": "\u0308", "\u00ad": None}
    | dict.fromkeys("„“”«»‟", '"')
    | dict.fromkeys("‚‘’‹›ʼ", "'")
)


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_FOLDS)).casefold()


def _words(text: str) -> list[str]:
    return _WORD.findall(_fold(text))


def mark_copies(apps: Any, schema_editor: Any) -> None:
    """Of the pairs that share all their words, those that also have them in one order."""
    findings = apps.get_model("annotations", "Finding").objects
    passages = apps.get_model("annotations", "FoundPassage").objects
    for search in apps.get_model("annotations", "ReuseSearch").objects.values_list("pk", flat=True):
        wording = dict(passages.filter(search=search).values_list("position", "wording"))
        alike = findings.filter(search=search, grouping="pairs", overlap__gte=1)
        copies = [
            pk
            for pk, (a, b) in alike.values_list("pk", "members")
            if _words(wording.get(a, "")) == _words(wording.get(b, ""))
        ]
        for at in range(0, len(copies), _ROWS_A_WRITE):
            findings.filter(pk__in=copies[at : at + _ROWS_A_WRITE]).update(words_differ=False)


def count_repeats(apps: Any, schema_editor: Any) -> None:
    """A trial that is still waiting will be measured by the new rule, and needs no warning."""
    trials = apps.get_model("annotations", "RecallTrial").objects
    for pk, known in trials.filter(state="done").values_list("pk", "known"):
        pairs = {frozenset(" ".join(_fold(text).split()) for text in pair) for pair in known}
        distinct = [pair for pair in pairs if len(pair) == 2]
        trials.filter(pk=pk).update(counted_twice=len(known) - len(distinct))


class Migration(migrations.Migration):
    dependencies = [("annotations", "0003_versions")]

    operations = [
        migrations.AddField("finding", "words_differ", models.BooleanField(default=True)),
        migrations.AddField("reusejudge", "replaced", models.BooleanField(default=False)),
        migrations.AddField("recalltrial", "notices", models.JSONField(default=list)),
        migrations.AddField("recalltrial", "counted_twice", models.PositiveIntegerField(default=0)),
        migrations.RunPython(mark_copies, migrations.RunPython.noop),
        migrations.RunPython(count_repeats, migrations.RunPython.noop),
    ]
