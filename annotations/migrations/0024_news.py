import django.db.models.deletion
from django.db import migrations, models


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
    ]
