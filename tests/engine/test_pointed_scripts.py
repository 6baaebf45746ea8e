"""Hebrew and Arabic are the same text with their points and without."""

import pytest

from alignment._words import searchable, words
from alignment.aligning import Settings, Side, align
from alignment.comparing import word_diff

HEBREW = (
    ("הַיֶּלֶד קָרָא סֵפֶר גָּדוֹל׃", "הַגֶּשֶׁם יָרַד כָּל־הַלַּיְלָה׃", "אִמָּא בִּשְּׁלָה מָרָק חַם׃"),
    ("הילד קרא ספר גדול.", "הגשם ירד כל הלילה.", "אמא בשלה מרק חם."),
)
ARABIC = (
    ("قَرَأَ ٱلْوَلَدُ كِتَابًا كَبِيرًا.", "نَزَلَ المَطَـــرُ طُولَ اللَّيْلِ.", "طَبَخَتِ الأُمُّ حَسَاءً سَاخِنًا."),
    ("قرأ الولد كتابا كبيرا.", "نزل المطر طول الليل.", "طبخت الأم حساء ساخنا."),
)


@pytest.mark.parametrize(("pointed", "plain"), [HEBREW, ARABIC])
def test_wording_alone_links_a_pointed_text_with_its_plain_one(pointed, plain):
    found = align(Side(pointed), Side(plain[::-1]), Settings(model=None))
    assert [(link.a, link.b) for link in found.links] == [(0, 2), (1, 1), (2, 0)]


@pytest.mark.parametrize(("pointed", "plain"), [HEBREW, ARABIC])
def test_a_search_finds_either_by_the_other(pointed, plain):
    for one, other in zip(pointed, plain, strict=True):
        assert searchable(one[:-1]) == searchable(other[:-1])
        assert words(one) == words(other)


def test_points_are_still_a_difference_that_an_editor_sees():
    pointed, _plain = word_diff("סֵפֶר חם", "ספר חם", language="he")
    assert [piece.text for piece in pointed if piece.changed] == ["סֵפֶר"]
