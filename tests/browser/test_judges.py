from playwright.sync_api import expect

from annotations.people.team import set_role
from annotations.reuse.judging import draw_sample
from tests.reusing import add_lecture, searched


def test_a_judge_finds_the_sample_and_a_lead_takes_over_when_they_leave(
    visit, page, project, lead, annotator, pair
):
    add_lecture(project, lead)
    draw_sample(
        search=searched(project, lead), actor=lead, groupings=[], judges=[annotator], seed=0
    )
    judging = visit(annotator)
    judging.goto("/studies/")
    judging.get_by_role("link", name="Judge this sample").click()
    expect(judging.locator("#judging")).to_be_focused()
    judging.keyboard.press("r")
    expect(judging.locator("#judging")).to_contain_text("Finding 2 of 3")

    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    page.goto("/studies/")
    page.get_by_role("link", name="Change the judges").click()
    card = page.locator("section.card")
    card.get_by_label("Judge", exact=True).select_option("lead")
    card.get_by_role("button", name="Save the judges").click()
    expect(card).to_contain_text("kept but do not count: annotator: 1 of 3 marked")
    expect(card.get_by_role("link", name="Judge this sample")).to_be_visible()
