"""Each change names its work, and each member the time from which changes are news."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import OuterRef, Subquery
from django.utils import timezone

# The key in a change's details, the model that it names, and the way from there to the work.
_NAMED = (
    ("work", "Work", "pk"),
    ("version", "Version", "work"),
    ("pair", "Pair", "work"),
    ("run", "Run", "pair__work"),
)


def name_works(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    changes = apps.get_model("annotations", "Change").objects.using(alias)
    layers = apps.get_model("annotations", "Layer").objects.filter(pk=OuterRef("layer"))
    changes.exclude(layer=None).update(work=Subquery(layers.values("pair__work")))
    others = changes.filter(layer=None).exclude(action__in=["assign", "delete-work"])
    for key, model, way in _NAMED:
        rows = apps.get_model("annotations", model).objects.using(alias)
        works = dict(rows.values_list("pk", way))
        naming = others.filter(work=None, details__has_key=key).values_list("pk", "details")
        for pk, details in list(naming):
            changes.filter(pk=pk).update(work=works.get(details[key]))
    if schema_editor.connection.vendor == "postgresql":
        # It makes no index on a table whose new keys still wait for their check.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0023_publications"),
    ]

    operations = [
        migrations.AddField(
            model_name="change",
            name="work",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="changes",
                to="annotations.work",
            ),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["project", "created_at"], name="changes_by_time"),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["project", "action", "work"], name="changes_by_action"),
        ),
        migrations.AddField(
            model_name="membership",
            name="news_read_at",
            field=models.DateTimeField(default=timezone.now),
        ),
        migrations.AddField(
            model_name="membership",
            name="news_since",
            field=models.DateTimeField(default=timezone.now),
        ),
        migrations.RunPython(name_works, migrations.RunPython.noop),
    ]
