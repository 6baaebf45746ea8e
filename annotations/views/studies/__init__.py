from annotations.views.studies import (
    adjudication,
    annotating,
    dashboard,
    imports,
    people,
    projects,
    results,
)

urlpatterns = [
    route
    for module in (projects, people, imports, dashboard, annotating, adjudication, results)
    for route in module.urlpatterns
]
