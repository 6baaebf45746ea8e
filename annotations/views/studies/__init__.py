from annotations.views.studies import (
    adjudication,
    annotating,
    dashboard,
    imports,
    mending,
    people,
    projects,
    results,
    rulings,
    succession,
)

_IN_ORDER_OF_USE = (
    *(projects, people, imports, dashboard, annotating, mending, succession),
    *(adjudication, rulings, results),
)
urlpatterns = [route for module in _IN_ORDER_OF_USE for route in module.urlpatterns]
