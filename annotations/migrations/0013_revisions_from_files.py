import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0012_markup"),
    ]

    operations = [
        migrations.AddField(
            model_name="text",
            name="carried",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="read_as",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="WayBack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("file", "File"),
                            ("markup", "Markup"),
                            ("taking-back", "Taking Back"),
                            ("bringing-back", "Bringing Back"),
                        ],
                        max_length=15,
                    ),
                ),
                ("undoes", models.PositiveIntegerField(null=True)),
                ("replaced_files", models.BooleanField()),
                ("read_as", models.JSONField(null=True)),
                ("segments", models.JSONField()),
                ("decisions", models.JSONField()),
                ("proposals", models.JSONField()),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ways_back",
                        to="annotations.version",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("version", "number"), name="one_way_back_each")
                ],
            },
        ),
    ]
