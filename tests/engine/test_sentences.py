from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.messages import InputError
from alignment.reading import Reading
from alignment.segmenting import LANGUAGES, detect_language, segment_reading, split_sentences
from alignment.spans import enclosing

SAMPLE = Path(__file__).parents[2] / "annotations" / "installation" / "sample"


def pieces(text, spans):
    return [text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("de", "Es fehlt z. B. Die Zeit im Regal. |Sie kam am 3. Oktober. |Das war spät."),
        ("de", "Das 19. Jahrhundert endet. |Vgl. S. 12 f. und Bd. 2. |Kant schweigt dazu."),
        ("de", "So steht es auf S. 12 f. |Der Rest fehlt."),
        ("de", "Th. W. Adorno und E. T. A. Hoffmann lasen. |Se. Majestät schlief."),
        ("de", "Friedrich II. König von Preußen schrieb. |Ihm folgte Wilhelm II. |Er dankte ab."),
        ("de", "Es geschah 1933. |Bücher brannten. |1945 war es vorbei."),
        ("de", "Sie wurde 43. |Dann zog sie um."),
        ("de", "Er nennt [...] Gründe. |Es sind drei (!) Stück [...]. |[...] Mehr sagt er nicht."),
        ("de", "»Es ist spät. |Wir gehen. |Kommst du?« |Sie nickte."),
        ("de", "„Wohin?“ fragte er. |„Nach Hause.“ |Dann schwieg sie."),
        ("de", "Äpfel, Birnen usw. lagen da. |Es gab Brot, Käse usw. |Niemand aß."),
        ("de", "den 9. Nov. 1780. |Jch weis es nicht! — |Jhr wißt es."),
        ("de", "Ich weiß es nicht!--|Ihr wißt es--oder nicht?--so sagt es."),
        ("de", "1. Der Anfang ist schwer. |2. Das Ende auch."),
        ("de", "Er kam (warum? Niemand weiß es) zu spät. |(Das war oft so. |Man lachte.) |Gut."),
        ("de", "Ich glaub’s. |Wasser ist naß.¹ |Feuer nicht.[2] |Erde manchmal."),
        ("de", "Der Wind geht\nDurch das Tor.\n|Die Nacht\n\n|Kein Punkt\r\n\r\n|Ende"),
        ("la", "Tib. Claudius a. d. III Non. Mai. Romam venit. |Erant naves sex. |Caesar manet."),
        ("la", "Sex. Roscius et Ser. Galba cos. fuerunt prid. Id. Ian. |Tum bellum ortum est."),
        ("ru", "Дом кн. Волковой на наб. Мойки сгорел в 1837 г. |Он был стар, т. е. ветх и т. д."),
        ("ru", "Акад. Грот жил в с. Ивановке, ул. Новая, д. 3. |А. П. Белов доволен им. |Это так."),
        ("ar", "كتب د. حسن كتابًا. |مات سنة 410 هـ. في بغداد. |دفن سنة 411 هـ. |ثم نُسِيَ. |انتهى."),
        ("la", "Dedit mihi cor. |Paulus venit ad me. |Marcus legit I Cor. XIII totum."),
        (
            "ru",
            "Я жил там с тех пор. |Иванов знал о нем. |Петр доволен им. |Маша ценит ум. |Ян спит.",
        ),
        ("ru", "Это я. |Сергей спит."),
        ("ru", "Ген. Орлов, род. 1790, строил театр им. Гоголя. |Пришёл полк. |Солдаты пели."),
        ("he", 'נולד בשנת תש"ח. |גדל בעיר. |קרא בתנ״ך. |למד בכיתה א. |אחר כך עבד.'),
        (
            "zh",
            "他问：“去哪？”|她回答。|“好。”|她不知道。|“走。”|他走上街道，笑了。|“对。”|这是理想。",
        ),
        ("ja", "「行こう。」|長い坂道。"),
        ("he", "ש. כהן כתב סֵפֶר. |הוא אבד."),
        ("zh", '门开了。|"你来了？"她问。|"来了。"|他坐下。|"好。|很好。"'),
        ("zh", "门开了。|“你来了？”她问道。|“来了。”|他说：“好。”"),
        ("en", "The U.S. Army left. |It went to the U.S. |The war was over."),
        ("en", "Mr. J. S. Mill met Dr. Gray at 5 p.m. on Jan. 3. |They spoke of No. 7."),
        ("en", "“Who?” Tom asked. |“Nobody.” |It cost $3.50 at example.org. |Alas! I paid."),
        ("en", "He said no. |Prices rose . . . and fell. |So did I. |The end came."),
        ("fr", "M. Dupont dit : « Il pleut. » |Elle rit. |— Vraiment ? |— Oui."),
        ("es", "Llegó el Sr. Ruiz. |¿Por qué? |¡Nadie lo sabe!"),
        ("ru", "А. С. Пушкин писал стихи. |Их читают."),
        ("la", "nauta venit ad portum. |puella rosam portat. |agricola dormit."),
        ("el", "Τι ώρα είναι; |Είναι αργά."),
        ("he", "השמש זורחת. |הילד ישן."),
        ("ar", "أين الكتاب؟ |هو هنا."),
        ("zh", "他说：“下雨了。”|我们回家吧！|好。"),
        ("ja", "「行こう。」と彼は言った。|雨だ。"),
        ("und", "𝔄 😀 one. |Two 😀! |Three"),
    ],
)
def test_sentences_end_where_a_reader_ends_them(language, marked):
    text = marked.replace("|", "")
    expected = [sentence.strip() for sentence in marked.split("|")]
    assert pieces(text, split_sentences(text, language)) == expected


FRAGMENTS = [*'.!?…,;:()[]»«"—-。😀𝔄\0\u2028\u00a0\x1c\ud800', " ", " ", ". ", ", ", "\n", "\n\n"]
FRAGMENTS += ["z. B.", "19.", "Der", "und", "weil", "ist", "zu", "that", "which", "İ", "uͤ", "--"]
TEXTS = st.one_of(st.text(), st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))


@settings(derandomize=True, max_examples=500, deadline=None)
@given(TEXTS, st.sampled_from(["de", "en", "fr", "el", "zh", "und"]), st.data())
def test_segments_cover_any_text_and_nest_in_its_sentences(text, language, data):
    offsets = st.integers(0, len(text))
    spans = st.lists(st.tuples(offsets, offsets).map(sorted).map(tuple), max_size=2).map(tuple)
    given_spans = {name: data.draw(spans) for name in ("headings", "sentences", "edus")}
    for reading in (Reading(text=text, format="t"), Reading(text=text, format="t", **given_spans)):
        result = segment_reading(reading, "edu", language)
        for found in (result.sentences, result.segments):
            assert "".join("".join(pieces(text, found)).split()) == "".join(text.split())
            assert all(piece and piece == piece.strip() for piece in pieces(text, found))
            assert list(found) == sorted(found)
        homes = enclosing(result.sentences, result.segments)
        for (_, end), home in zip(result.segments, homes, strict=True):
            assert end <= result.sentences[home][1]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Der Hund bellt."),
        ("de", "Jch weis nicht, ob es ſo ſeyn muͤſſe, wie du ſagſt."),
        ("en", "The cat sat."),
        ("en", "Thou hast not spoken vnto mee of loue."),
        ("fr", "Il pleut sur la ville depuis ce matin."),
        ("it", "La nave è partita senza di noi."),
        ("es", "El barco salió sin nosotros."),
        ("nl", "Het schip is zonder ons vertrokken."),
        ("pl", "Statek odpłynął bez nas."),
        ("la", "Navis sine nobis e portu profecta est."),
        ("el", "Ἡ ναῦς ἄνευ ἡμῶν ἀπέπλευσεν."),
        ("ru", "Корабль ушёл без нас, и мы остались."),
        ("he", "הספינה הפליגה בלעדינו."),
        ("ar", "غادرت السفينة من دوننا."),
        ("zh", "船没有等我们就开走了。"),
        ("ja", "船は私たちを待たずに出た。"),
        ("und", "12 + 3 … 😀"),
        ("und", ""),
    ],
)
def test_one_sentence_is_enough_to_tell_the_language(language, text):
    assert detect_language(text) == language
    assert language in (*LANGUAGES, "und")


def test_a_foreign_preface_does_not_decide_the_language():
    preface = "This edition is for the use of anyone, and it may be copied. " * 30
    assert detect_language(preface + (SAMPLE / "essay-print.txt").read_text("utf-8")) == "de"


@pytest.mark.parametrize(
    ("chosen", "declared", "expected"),
    [("fr", "en", "fr"), (None, "en-GB", "en"), ("", "deu", "de"), (None, "und", "de")],
)
def test_the_users_language_outranks_the_files_and_the_detected(chosen, declared, expected):
    reading = Reading(text="Das Haus ist alt.", format="text", language=declared)
    assert segment_reading(reading, "sentence", chosen).language == expected


@pytest.mark.parametrize("level", ["sentence", "edu"])
def test_a_heading_is_one_segment(level):
    heading = "Erstes Buch. Die Reise: wie sie begann"
    reading = Reading(text=f"{heading}\nEs regnet.", format="tei", headings=((0, len(heading)),))
    segments = segment_reading(reading, level, "de").segments
    assert pieces(reading.text, segments) == [heading, "Es regnet."]


def test_a_files_own_sentences_are_kept_and_its_unmarked_text_is_split():
    reading = Reading(
        text="Eins. Zwei drei. Vier. Fünf.", format="t", sentences=((0, 10), (11, 16))
    )
    segments = segment_reading(reading, "sentence", "de").segments
    assert pieces(reading.text, segments) == ["Eins. Zwei", "drei.", "Vier.", "Fünf."]


def test_an_unknown_level_is_refused():
    with pytest.raises(InputError, match="sentence or edu"):
        segment_reading(Reading(text="Ja.", format="text"), "word")


@pytest.mark.parametrize("listed", ["Hauptm. a. D.", "hauptm", " HAUPTM.\nFasz. "])
def test_a_listed_abbreviation_ends_a_sentence_only_before_a_word_that_opens_one(listed):
    text = "Es schrieb Hauptm. Berg. Er wurde Hauptm. Das half."
    found = split_sentences(text, "de", abbreviations=[listed])
    assert pieces(text, found) == ["Es schrieb Hauptm. Berg.", "Er wurde Hauptm.", "Das half."]
    assert len(split_sentences(text, "de")) == 4
