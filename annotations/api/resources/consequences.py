"""What an action touches in a study, as every answer that reports it says so."""

from rest_framework import serializers

from annotations.api.fields import strings


class ConsequenceSerializer(serializers.Serializer):
    pair = serializers.IntegerField(source="pair.pk")
    title = serializers.CharField(source="pair.work.title")
    effects = strings(help_text="What it does to this pair, in sentences.")
