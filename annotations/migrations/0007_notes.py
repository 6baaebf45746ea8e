from typing import Any

from django.db import migrations, models
from django.db.models import Q

_KINDS = ["link", "rejected", "no-counterpart", "lacuna", "note", "remark"]
_COPIED = ["layer_id", "origin", "active", "a_start", "a_end", "b_start", "b_end"]


def give_remarks_rows_of_their_own(apps: Any, schema_editor: Any) -> None:
    """Each change names a link's remark wherever it names the link, so undo works as before."""
    decisions = apps.get_model("annotations", "Decision").objects
    changes = apps.get_model("annotations", "Change").objects
    written = ~Q(note="") | ~Q(change="") | Q(labels__isnull=False)
    links = decisions.filter(written, kind__in=["link", "rejected"])
    for layer in set(links.values_list("layer", flat=True)):
        twins = {}
        for link in links.filter(layer=layer).order_by("pk"):
            fields = {name: getattr(link, name) for name in (*_COPIED, "change", "labels", "note")}
            twins[link.pk] = decisions.create(kind="remark", **fields).pk
        for pk, *lists in changes.filter(layer=layer).values_list("pk", "added", "removed"):
            added, removed = ([*keys, *(twins[k] for k in keys if k in twins)] for keys in lists)
            if [added, removed] != lists:
                changes.filter(pk=pk).update(added=added, removed=removed)
    links.update(note="", change="", labels=None)


class Migration(migrations.Migration):
    dependencies = [("annotations", "0006_releases")]

    operations = [
        migrations.RemoveField(model_name="passwordlink", name="project"),
        migrations.AlterField(
            model_name="decision",
            name="kind",
            field=models.CharField(
                choices=[(kind, kind.replace("-", " ").title()) for kind in _KINDS], max_length=15
            ),
        ),
        migrations.RunPython(give_remarks_rows_of_their_own),
    ]
