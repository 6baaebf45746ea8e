from io import BytesIO

import pytest
from PIL import Image

from alignment import exchange
from alignment.messages import InputError
from alignment.paraphrases import read_labelled_pairs
from alignment.reading import decode
from tests.engine.reading.samples import PROSE, offers, reading, text

PARAGRAPHS = {
    "cp1252 mac-roman utf-8 utf-8-sig utf-16 utf-16-le utf-16-be": PROSE,
    "cp850 iso8859-15": (
        "Le bac était déjà là, à côté du vieux moulin, quand le garçon est arrivé. Il a regardé "
        "la rivière, puis les voyageurs qui attendaient depuis le matin. Personne ne savait "
        "à quelle heure on partirait, et la fête devait commencer après le dîner."
    ),
    "cp1250 iso8859-2": (
        "Přívoz stál u starého mlýna a řeka tiše tekla údolím. Převozník počítal cestující, "
        "kteří čekali už od rána. Nikdo nevěděl, kdy se vyjede, protože led ještě neroztál "
        "a vítr byl příliš silný. Teprve večer se všichni šťastně dostali na druhý břeh."
    ),
    "cp1251 koi8-r": (
        "Паром пришёл поздно вечером, когда на берегу уже зажгли огни. Перевозчик дважды "
        "пересчитал пассажиров и велел им платить заранее. Никто с ним не спорил, потому что "
        "на другой стороне реки их давно ждали торговцы с корзинами."
    ),
    "cp1253": (
        "Το πλοίο ήρθε αργά το βράδυ, όταν τα φώτα στο λιμάνι είχαν ήδη ανάψει. Ο βαρκάρης "
        "μέτρησε δύο φορές τους επιβάτες και τους ζήτησε να πληρώσουν. Κανείς δεν είπε τίποτα, "
        "γιατί στην άλλη όχθη περίμεναν οι έμποροι με τα καλάθια τους."
    ),
    "cp1254": (
        "Vapur akşam geç saatte geldi ve kıyıdaki ışıklar çoktan yanmıştı. Kayıkçı yolcuları "
        "iki kez saydı ve ücreti önceden istedi. Kimse ona karşı çıkmadı, çünkü ırmağın öbür "
        "yakasında satıcılar sepetleriyle sabahtan beri bekliyordu."
    ),
    "cp1255": (
        "המעבורת הגיעה מאוחר בערב, כאשר האורות על החוף כבר דלקו. הספן ספר את הנוסעים פעמיים "
        "וביקש מהם לשלם מראש. איש לא התווכח איתו, כי בצד השני של הנהר חיכו הסוחרים עם הסלים "
        "שלהם מאז הבוקר."
    ),
    "cp1256": (
        "وصل القارب في وقت متأخر من المساء، وكانت الأضواء على الشاطئ قد أشعلت. عد الملاح الركاب "
        "مرتين وطلب منهم أن يدفعوا قبل الرحلة. لم يعترض أحد، لأن التجار كانوا ينتظرون على "
        "الضفة الأخرى من النهر منذ الصباح."
    ),
    "cp1257": (
        "Keltas atplaukė vėlai vakare, kai krante jau degė žiburiai. Keltininkas du kartus "
        "suskaičiavo keleivius ir paprašė sumokėti iš anksto. Niekas jam neprieštaravo, nes "
        "kitoje upės pusėje jų nuo ryto laukė prekiautojai su pilnais krepšiais."
    ),
    "gbk": (
        "渡船很晚才到，岸上的灯已经亮了。船夫把乘客数了两遍，让他们先付钱。没有人反对，"
        "因为河对岸的商人从早上起就带着篮子在等他们。直到深夜，大家才平安地过了河。"
    ),
    "big5": (
        "渡船很晚才到，岸上的燈已經亮了。船夫把乘客數了兩遍，讓他們先付錢。沒有人反對，"
        "因為河對岸的商人從早上起就帶著籃子在等他們。直到深夜，大家才平安地過了河。"
    ),
    "shift-jis euc-jp": (
        "渡し船は夜遅くに着いた。岸にはもう明かりがともっていた。船頭は客を二度数え、"
        "先に払うようにと言った。向こう岸では商人たちが朝から待っていたので、誰も文句を言わなかった。"
    ),
    "cp949": (
        "나룻배는 저녁 늦게 도착했고 강가에는 벌써 불이 켜져 있었다. 사공은 손님을 두 번 세고 "
        "먼저 돈을 내라고 말했다. 건너편에서 상인들이 아침부터 기다리고 있어서 아무도 말이 없었다."
    ),
}
SAVED = {name: words for names, words in PARAGRAPHS.items() for name in names.split()}


@pytest.mark.parametrize("encoding", SAVED)
def test_a_paragraph_is_read_in_the_encoding_that_it_was_saved_in(encoding):
    assert decode(SAVED[encoding].encode(encoding), "old.txt")[0] == SAVED[encoding]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "gbk", "cp1256"])
def test_texts_tables_and_other_tools_files_are_decoded_alike(encoding):
    words = SAVED[encoding].replace("\n\n", " ")
    table = f"label\ta\tb\n1\t{words}\t{words}\n".encode(encoding)
    unit = f"<tuv xml:lang='de'><seg>{words}</seg></tuv><tuv xml:lang='en'><seg>Ice.</seg></tuv>"
    memory = f"<tmx><header srclang='de'/><body><tu>{unit}</tu></body></tmx>".encode(encoding)

    assert text(f"<TEI><text><p>{words}</p></text></TEI>".encode(encoding)) == words
    assert read_labelled_pairs(table, "pairs.tsv")[0][0].a == words
    for content in (table, memory):
        assert exchange.read([("links", content)]).editions[0].versions[0].text == words


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_accents_that_come_late_in_a_book_count(encoding):
    book = "The ferry left at noon. " * 20_000 + PROSE
    assert decode(book.encode(encoding), "book.txt") == (book, encoding)


@pytest.mark.parametrize("words", ["It is plain.", "Count +AGE- in.", "Set ~{abcd~} aside."])
def test_plain_ascii_counts_as_utf_8(words):
    assert decode(words.encode(), "plain.txt") == (words, "utf-8")


def test_the_encoding_can_be_chosen():
    found = reading("Tür".encode("cp1252"), encoding="koi8-r")
    assert (found.text, offers(found)["encoding"]) == ("TЭr", "koi8-r")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("start", ["OTTO.", "BMW.", "MZ", "ID3", "PAR1", "8BPS"])
def test_a_text_may_begin_like_another_kind_of_file(start, encoding):
    words = f"{start} {PROSE}"
    assert text(words.encode(encoding)) == words


@pytest.mark.parametrize("format", ["BMP", "TIFF", "GIF"])
def test_a_picture_that_begins_with_letters_is_still_called_one(format):
    Image.linear_gradient("L").save(picture := BytesIO(), format)
    with pytest.raises(InputError, match="is a picture"):
        text(picture.getvalue())


@pytest.mark.parametrize("line", ["HELLO WORLD. THIS IS IT.", "I. @ @ @ @", "12 34 56", "[0]:[0]"])
def test_a_page_break_does_not_garble_plain_ascii(line):
    assert decode(f"{line * 20}\f{line}".encode(), "pages.txt")[0] == f"{line * 20}\n{line}"


@pytest.mark.parametrize(
    "content",
    ["Fähre".encode().decode("cp1252"), PROSE.encode() + " Gäste.".encode("cp1252")],
    ids=["garbled earlier", "two encodings"],
)
def test_a_garbled_text_gets_a_notice(content):
    assert "Ã¤" in str(reading(content).notices[-1])
