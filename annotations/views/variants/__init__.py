"""The apparatus, the table of variants, and the project's spellings and categories."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
