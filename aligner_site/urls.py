from django.urls import include, path

from annotations.admin import site

urlpatterns = [
    path("", include("annotations.urls")),
    path("api/", include("annotations.api.urls")),
    path("admin/", site.urls),
]
