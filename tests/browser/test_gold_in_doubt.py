"""Whoever can only read a gold learns in the workbench too that it is not complete."""

from playwright.sync_api import expect

from annotations.models import Layer, Membership, Role
from tests.browser.bench import Bench


def test_a_reader_is_told_that_the_gold_is_not_complete(visit, pair, project, annotator):
    Membership.objects.filter(project=project, user=annotator).update(role=Role.READER)
    gold = Layer.objects.create(pair=pair, kind=Layer.Kind.GOLD)
    page = Bench(visit(annotator), gold).page
    expect(page.get_by_text("is not complete")).to_be_in_viewport(ratio=1)
