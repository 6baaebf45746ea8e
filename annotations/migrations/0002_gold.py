from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

from annotations.migrations._rulings_from_history import store_rulings


def note_withdrawals(apps: Any, _schema_editor: Any) -> None:
    """History shows which layers once counted. Beside a gold, they may not have been blind."""
    changes = apps.get_model("annotations", "Change").objects
    once = changes.filter(layer=None, action__in=["submit", "withdraw"])
    keys = {details["layer"] for details in once.values_list("details", flat=True)}
    layers = apps.get_model("annotations", "Layer").objects
    with_gold = set(layers.filter(kind="gold").values_list("pair", flat=True))
    withdrawal = apps.get_model("annotations", "Withdrawal")
    withdrawal.objects.bulk_create(
        withdrawal(layer=layer, could_see_others=layer.pair_id in with_gold)
        for layer in layers.filter(assignment=None)
        if layer.pk in keys
    )


class Migration(migrations.Migration):
    dependencies = [("annotations", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="recheck",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="GoldCheck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=40)),
                ("doubts", models.JSONField(default=list)),
                (
                    "gold",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="last_check",
                        to="annotations.layer",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("dispute", "Dispute"),
                            ("workbench", "Workbench"),
                            ("release", "Release"),
                            ("unexplained", "Unexplained"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "choice",
                    models.CharField(
                        choices=[("layer", "Layer"), ("neither", "Neither"), ("new", "New")],
                        max_length=10,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("parts", models.JSONField(default=list)),
                ("active", models.BooleanField(default=True)),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "chosen",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotations.layer",
                    ),
                ),
                (
                    "gold",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rulings",
                        to="annotations.layer",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Withdrawal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("submitted_at", models.DateTimeField(null=True)),
                ("began_earlier", models.BooleanField(default=False)),
                ("could_see_others", models.BooleanField(default=False)),
                (
                    "layer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="withdrawal",
                        to="annotations.layer",
                    ),
                ),
                (
                    "successor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.RunPython(note_withdrawals, migrations.RunPython.noop),
        migrations.RunPython(store_rulings, migrations.RunPython.noop),
    ]
