import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0017_word_proposals"),
    ]

    operations = [
        migrations.AddField(
            model_name="layer",
            name="word_stamp",
            field=models.UUIDField(null=True),
        ),
        migrations.CreateModel(
            name="StoredWordDecision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=15)),
                ("origin", models.CharField(default="single", max_length=10)),
                ("active", models.BooleanField(default=True)),
                ("a", models.JSONField(default=list)),
                ("b", models.JSONField(default=list)),
                (
                    "layer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="word_decisions",
                        to="annotations.layer",
                    ),
                ),
            ],
        ),
    ]
