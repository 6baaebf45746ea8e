"""The app counts words as the engine does."""

from annotations.models.studies import TextCounts
from annotations.studies.corpus_size import corpus_statistics
from tests.building import make_pair

JAPANESE, ENGLISH = "私は猫が好きだ。", "I don't – like cats."


def test_a_preview_counts_words_in_any_script(client, lead, project):
    client.force_login(lead)
    for text, count in ((JAPANESE, 7), (ENGLISH, 4)):
        page = client.post("/previews/a/", {"a-text": text}, headers={"HX-Request": "true"})
        assert f"{count} words" in page.text


def test_a_corpus_that_the_first_release_counted_is_counted_anew(project, lead):
    pair = make_pair(project, lead, JAPANESE, ENGLISH)
    TextCounts.objects.create(sentences=pair.a, stamp=pair.a.stamp, words=1)
    assert corpus_statistics([pair], lambda *_: None)["words"] == 7 + 4
