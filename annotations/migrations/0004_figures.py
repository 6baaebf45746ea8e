from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("annotations", "0003_versions")]

    operations = []
