from django.urls import include, path, re_path

from annotations.api import reference
from annotations.api.resources import OPERATIONS
from annotations.api.views import patterns_of

urlpatterns = [
    path("v1/", include(patterns_of(OPERATIONS))),
    path("v1/schema/", reference.schema, name="api-schema"),
    path("v1/docs/", reference.page, name="api-docs"),
    re_path("", reference.nowhere),
]
