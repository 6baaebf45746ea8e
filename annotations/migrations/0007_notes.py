from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("annotations", "0006_releases")]

    operations = [migrations.RemoveField(model_name="passwordlink", name="project")]
