from django.urls import include, path

from annotations.admin import site

urlpatterns = [path("", include("annotations.urls")), path("admin/", site.urls)]
