from uuid import uuid4

from django.db import models

from annotations.models.people import User


class PendingUpload(models.Model):
    """Files that wait on the server while their owner looks at the preview and makes choices."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)


class PendingFile(models.Model):
    upload = models.ForeignKey(PendingUpload, models.CASCADE, related_name="files")
    name = models.CharField(max_length=255)
    size = models.PositiveIntegerField()
    content = models.BinaryField()
