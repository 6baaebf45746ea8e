"""The closed classes of words by which findings are judged, as `fold` leaves them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from alignment.segmenting import _german_words as german
from alignment.segmenting._english_features import _CLASSES as ENGLISH_CLASSES
from alignment.segmenting._language import primary_language
from alignment.segmenting._vocabulary import vocabulary

_NEVER = re.compile("(?!)")


@dataclass(frozen=True, kw_only=True)
class Lexicon:
    """A word that is `privative` can stand for a negation, as "unable" does, but need not. Those
    that `nearly` negate do so from anywhere in the passage. With an `excepting` word later in its
    clause, a negation means "only". The `openers` of a phrase are prepositions and
    conjunctions.

    `numerals` add up to numbers, with the word `plus` between them or not, and may end in one of
    `times`. `counting` are the words that can stand for a number, but need not: "a", "second".
    """

    function_words: frozenset[str] = frozenset()
    openers: frozenset[str] = frozenset()
    negation: re.Pattern[str] = _NEVER
    nearly: frozenset[str] = frozenset()
    excepting: frozenset[str] = frozenset()
    privative: re.Pattern[str] = _NEVER
    numerals: Mapping[str, int] = field(default_factory=dict)
    plus: str = ""
    times: tuple[str, ...] = ()
    counting: Mapping[str, int] = field(default_factory=dict)


def lexicon_of(language: str) -> Lexicon | None:
    return _LEXICONS.get(primary_language(language))


def _either(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


def _valued(listed: str, start: int, step: int = 1) -> dict[str, int]:
    """Words of the same value are joined by slashes."""
    return {
        word: start + step * place
        for place, words in enumerate(listed.split())
        for word in words.split("/")
    }


_CLOSED = "DET POSS DEM SUBJ OBJ BE BEEN HAVE MODAL AND BUT SUB SUBPREP REL WH PREP PART TO THAT"
_OPENING = "AND BUT SUB SUBPREP REL PREP THAT"
_ENGLISH = Lexicon(
    function_words=vocabulary(" ".join(ENGLISH_CLASSES[name] for name in _CLOSED.split()))
    | vocabulary("""
        it you there here one ones not also then now just only even still however thus therefore
        so very too more most well such all own other others having doing done indeed quite rather
        much either both itself yours mine thine ye hast art shalt wilt dost doth unto oh o ah
        whither thence whence thereof therein thereby
        ought get got thing things way order fact course s d ll ve re m t
    """),
    openers=vocabulary(" ".join(ENGLISH_CLASSES[name] for name in _OPENING.split()))
    | {"to", "unto"},
    negation=_either("not no never none nothing nobody nowhere neither nor cannot .+n't"),
    nearly=vocabulary("hardly scarcely barely seldom rarely little few without lest unless except"),
    excepting=vocabulary("but except save until till"),
    privative=_either("""
        (?:un(?!der|til|to|it|ion|iver)|in(?!to|deed|ter)|im[mp]|irr|ill|dis|non|mis).{3,} non
        .+less(?:ly|ness)? scarce rare less
        only but except unless lest until till instead rather nay nought naught far free beyond
        alone mere(?:ly)? vain lack.* fail.* refus.* den[yi].* ceas.* avoid.* absen.* ignor.*
        forb[iao]d.* prevent.* devoid empty wrong false near want(?:ing)? stop.*
    """),
    numerals=_valued(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen""",
        0,
    )
    | _valued("twenty thirty forty fifty sixty/threescore seventy eighty/fourscore ninety", 20, 10)
    | {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9},
    plus="and",
    times=("fold",),
    counting=_valued(
        """a/an/first/once/single second/both/twice/double/couple/pair third/thrice fourth fifth
        sixth seventh eighth/week ninth tenth/decade eleventh twelfth/dozen/noon/midnight
        thirteenth fourteenth/fortnight fifteenth sixteenth seventeenth eighteenth nineteenth
        twentieth/score""",
        1,
    )
    | {"hundreds": 100, "century": 100, "thousands": 1000, "millions": 10**6},
)

_GERMAN = Lexicon(
    function_words=german.COORDINATORS
    | german.ADJUNCT_CONJUNCTIONS
    | german.AMBIGUOUS_CONJUNCTIONS
    | german.INFINITIVE_CONJUNCTIONS
    | german.COMPLEMENTIZERS
    | german.RELATIVES
    | german.PERSONAL_PRONOUNS
    | german.PREPOSITIONS
    | german.DETERMINERS
    | german.AUXILIARIES
    | vocabulary("""
        sein seyn worden gewesen geworden ihnen unsre unsrer unsern euer selbst selber nicht so auch
        noch schon nur ja nun dann also wohl eben gar mal einmal etwa zwar sehr mehr ganz hier dort
        etwas viel andere anderen anderer anderes andern ab hin her heraus hinaus herab hinab herum
        daran darauf daraus darin darum darüber davon dazu dabei dafür dadurch dagegen daher jedoch
        sowie nämlich überhaupt eigentlich derselbe dieselbe dasselbe denselben derselben desselben
        demselben diejenigen derer gibt gab lassen lässt liess o ach s
    """),
    openers=german.COORDINATORS | german.AMBIGUOUS_CONJUNCTIONS | german.PREPOSITIONS | {"sowie"},
    negation=_either("nicht nichts nie niemals nimmer.* niemand.* nirgend.* kein.* weder nein"),
    nearly=vocabulary("kaum schwerlich selten wenig wenige ohne"),
    excepting=vocabulary("als ausser"),
    privative=_either("""
        (?:un(?!ter|ser|sre)|miss|nicht|ausser).{3,} .+los(?:e[mnrs]?|igkeit)?
        wenig.* nur erst bloss noch statt anstatt ausser frei.* allein vergeb.* fehl.* mangel.*
        (?:ver)?weiger.* leugn.* verbot.* (?:ver)?hinder.* (?:ver)?meid.* leer falsch.* nahe?
    """),
    numerals=_valued(
        """null ein/eins/eine zwei/zwey/zwo drei/drey vier fünf sechs sieben acht neun zehn elf/eilf
        zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn""",
        0,
    )
    | _valued("zwanzig dreissig vierzig fünfzig sechzig siebzig achtzig neunzig", 20, 10)
    | {"hundert": 100, "tausend": 1000, "million": 10**6, "millionen": 10**6}
    | {"milliarde": 10**9, "milliarden": 10**9},
    plus="und",
    times=("fach", "mal", "fältig"),
    counting={
        stem + ending: value
        for stem, value in (
            _valued("ein/erst/einzig beid/paar/doppelt dritt", 1)
            | {"siebt": 7, "acht": 8, "dutzend": 12, "jahrhundert": 100}
        ).items()
        for ending in ("", "e", "em", "en", "er", "es", "ens")
    },
)

_LEXICONS = {"de": _GERMAN, "en": _ENGLISH}
