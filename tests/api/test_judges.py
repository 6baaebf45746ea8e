"""Judges learn of their samples, and leads replace them, through the API."""

from annotations.people.team import set_role
from tests.api.calling import Api
from tests.reusing import add_lecture, searched


def test_a_judge_who_left_is_reported_and_replaced_with_their_marks_kept(
    api, project, lead, annotator, reader, outsider, pair
):
    add_lecture(project, lead)
    search, judging = searched(project, lead), Api(annotator)
    sample = api.post(f"reuse-searches/{search.pk}/samples/", judges=["annotator"])
    path, waiting = f"reuse-samples/{sample['id']}/", f"projects/{project.pk}/waiting-samples/"
    assert (judging.all(waiting), api.all(waiting), Api(reader).all(waiting)) == ([sample], [], [])
    Api(outsider).get(waiting, expect=404)
    finding = judging.all(f"{path}findings/")[0]["id"]
    judging.ask("PUT", f"{path}marks/{finding}/", right=True)
    for user, status in ((annotator, 403), (reader, 403), (outsider, 404)):
        Api(user).ask("PUT", f"{path}judges/", judges=["lead"], expect=status)

    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    [held] = api.all(waiting)
    assert held["judges"][0]["is_held_up"]
    for name in ("reader", "outsider"):
        api.ask("PUT", f"{path}judges/", judges=[name], expect=422)
    changed = api.ask("PUT", f"{path}judges/", judges=["lead"])
    assert [(one["username"], one["marked"]) for one in changed["judges"]] == [("lead", 0)]
    assert [(one["username"], one["marked"]) for one in changed["replaced"]] == [("annotator", 1)]
    assert api.ask("PUT", f"{path}judges/", judges=["lead"]) == changed
