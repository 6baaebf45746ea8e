import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0019_clauses_cut_alike"),
    ]

    operations = [
        migrations.AddField(
            model_name="decision",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="layer",
            name="brought_in",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="storeddecision",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="storedworddecision",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="layer",
            name="kind",
            field=models.CharField(
                choices=[
                    ("annotator", "Annotator"),
                    ("gold", "Gold"),
                    ("imported", "Imported"),
                    ("shared", "Shared"),
                ],
                default="annotator",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="layer",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "shared")),
                fields=("pair",),
                name="one_shared_layer_each",
            ),
        ),
    ]
