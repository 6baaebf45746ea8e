from typing import Any

from django.db import migrations, models

from alignment._words import words
from alignment.paraphrases import LabelledPair, known_paraphrases

_ROWS_A_WRITE = 500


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
            if words(wording.get(a, "")) == words(wording.get(b, ""))
        ]
        for at in range(0, len(copies), _ROWS_A_WRITE):
            findings.filter(pk__in=copies[at : at + _ROWS_A_WRITE]).update(words_differ=False)


def count_repeats(apps: Any, schema_editor: Any) -> None:
    trials = apps.get_model("annotations", "RecallTrial").objects
    for pk, known in trials.values_list("pk", "known"):
        distinct, _ = known_paraphrases([LabelledPair(True, a, b) for a, b in known])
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
