from playwright.sync_api import expect

from annotations.models import Layer
from annotations.texts.segments import sides_of
from tests.browser.test_sources import given
from tests.building import states


def test_an_import_asks_before_it_guesses_and_needs_no_second_upload(page, pair):
    a, b = (side.texts() for side in sides_of(pair).values())
    table = f"segment_a\ttext_a\tsegment_b\ttext_b\tconfirmed\n1\t{a[0]}\t2\t{b[0]}\tja"
    page.goto(f"/pairs/{pair.pk}/import/")
    choice = page.get_by_label("If a table’s number and text")
    expect(choice).to_be_hidden()
    page.get_by_label("Files").set_input_files(given("edited.tsv", table.encode()))
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#import-errors")).to_contain_text("different segments: 2")
    assert not Layer.objects.filter(kind="imported").exists()
    choice.select_option("numbers")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("The numbers counted.")).to_be_visible()
    assert states(Layer.objects.get(kind="imported")) == {(0, 1): "confirmed"}
