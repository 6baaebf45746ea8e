"""Just enough German grammar to tell where the verbs are, without a tagger.

Words are looked up as `alignment._words.fold` leaves them, so "daß" is "dass".
"""

import re
from collections.abc import Sequence

from alignment._words import fold
from alignment.segmenting._vocabulary import vocabulary


def _inflected(stems: str) -> frozenset[str]:
    endings = ("", "e", "em", "en", "er", "es")
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


COORDINATORS = vocabulary("und oder aber doch sondern denn")
ADJUNCT_CONJUNCTIONS = vocabulary("""
    weil wenn obwohl obgleich obschon obzwar wenngleich wiewohl falls sofern soweit sobald solange
    sooft nachdem bevor ehe indem sodass zumal wohingegen wobei wodurch wofern je
""")
AMBIGUOUS_CONJUNCTIONS = vocabulary("als da damit während bis seit seitdem wie indes indessen")
INFINITIVE_CONJUNCTIONS = vocabulary("um ohne statt anstatt")
COMPLEMENTIZERS = vocabulary("""
    dass ob wer wen wem wessen was wo wann warum weshalb weswegen wieso wieviel wohin woher wozu
    womit wovon worauf woran worin worum wofür worüber wonach woraus wogegen inwieweit inwiefern
""")
RELATIVES = vocabulary("der die das dem den denen deren dessen") | _inflected("welch")
PERSONAL_PRONOUNS = vocabulary("ich du er sie es wir man sich mich dich uns euch mir dir ihm ihn")
PREPOSITIONS = vocabulary("""
    in an auf aus bei bey mit nach von vor zu für über unter durch gegen ohne um zwischen hinter
    neben wegen trotz seit während im am ins ans aufs beim vom zum zur
""")
DETERMINERS = (
    vocabulary("der die das dem den des")
    | _inflected("ein kein mein dein sein ihr unser eur dies jen jed manch solch all viel welch")
) - {"sein", "viel"}
AUXILIARIES = vocabulary("""
    bin bist ist sind seid war warst waren sei seien sey wäre wären wär hab habe hast hat habt
    hatte hatten hätte hätten hätt werde wirst wird wurde wurden ward würde würden kann kannst
    konnte konnten könne könnte könnten muss musst musste mussten müsse müsste müssten soll sollst
    solle sollen sollte sollten will willst wolle wollte wollten darf darfst durfte durften dürfe
    dürfte dürften mag magst mochte mochten möge möchte möchten haben werden können müssen wollen
    dürfen mögen
""")
_STRONG_FORMS = vocabulary("""
    gab kam ging sah stand lag blieb liess nahm fand hielt fiel schien sprach trat trug zog rief
    lief schrieb sass hiess begann bot bat schlug warf fuhr las brach griff schloss verlor gewann
    wies stieg schwieg hing fing half starb trieb traf schuf wuchs sank sang sprang zwang drang
    klang gelang geschah vergass riss stiess schoss floss flog hob schob schied schlief mass band
    spräche bedarf vermag vermochte galt ass sann litt stritt glich wich lud trank
    tat that weiss gebe gäbe käme ginge liesse bliebe stünde läge gelte bleibe komme gehe fände
    glaube denke finde sehe sage fürchte hoffe wisse wüsste liege stehe lasse scheine
""")
_VERB_PREFIX = re.compile(
    "^(?:ab|an|auf|aus|be|bei|durch|ein|emp|ent|er|fest|her|hin|mit|nach|über|um|unter|ver|vor|"
    "weg|wider|zer|zu|zurück|zusammen|ge|statt|dar)"
)
_NOT_VERBS = (
    PREPOSITIONS
    | DETERMINERS
    | RELATIVES
    | AMBIGUOUS_CONJUNCTIONS
    | ADJUNCT_CONJUNCTIONS
    | COMPLEMENTIZERS
    | vocabulary("""
    nicht jetzt erst selbst sonst fast oft gut weit leicht vielleicht längst zuletzt zuerst meist
    zumindest mindest zunächst demnächst höchst äusserst möglichst recht schlecht bereit direkt
    insgesamt überhaupt somit derzeit zurzeit jederzeit dort fort sofort laut samt statt anstatt
    acht hundert halt spät hart alt kalt echt dicht schlicht bunt rot tot fest breit komplett
    konkret korrekt exakt perfekt prompt erneut absolut privat bekannt unbedingt bestimmt einst
    ernst zumeist allesamt weltweit bundesweit landesweit heute bitte eben oben unten innen aussen
    hinten morgen gestern selten offen zusammen inzwischen dagegen hingegen entgegen deswegen
    daneben ansonsten stattdessen unterdessen währenddessen einigermassen gewissermassen sozusagen
    gleichermassen übermorgen mitten drüben draussen drinnen sieben ihnen anderen andern beiden
    einigen wenigen meisten ersten zweiten dritten letzten nächsten besten erste zweite dritte
    letzte nächste beste meiste gern ungern fern modern intern extern nüchtern sondern insofern
    einzeln zufrieden trocken eigen vollkommen willkommen verschieden bisweilen zuweilen soeben
    worden gewesen geworden ausgerechnet verrückt getrost just nebst zuviel
""")
)
_FINITE_WITH_GE = re.compile(
    "ge(?:h|b|lt|hör|ling|lang|schieh|scheh|winn|niess|nüg|rät|fäll|steh|statt|währ|denk|deih|lob)"
    "(?:e?t|en)$"
)
_PARTICIPLE = re.compile(
    "(?:ab|an|auf|aus|bei|durch|ein|fest|her|hin|mit|nach|um|un|unter|vor|weg|zu|zurück|zusammen|"
    "heraus|hinein|hoch|dar|frei)?ge.{2,}(?:t|en)$"
)
_ADJECTIVE = re.compile(
    r"(?!verdeutlich|ermöglich|verwirklich|veröffentlich)"
    r".{3,}(?:lich|isch|bar|sam|haft|los|voll|(?<!st)ell|iv|al|(?<!w)end|är|ant|ös)(?:st|er)?en?$"
    r"|.{3,}(?:haft|ant|ent|weit|gerecht|wert)$"
)
_ZU_INSIDE = re.compile(
    r"[a-zäöü]{2,15}zu(?!ng|sammen|rück|frieden|nehmend)[a-zäöü]{2,}(?:en|ln|rn|un)$"
)


def finite_verbs(words: Sequence[str]) -> list[int]:
    """The places of the words that may be finite verbs. A plural looks like an infinitive."""
    keys = [fold(word) for word in words]
    return [place for place in range(len(words)) if _may_be_finite(words, keys, place)]


def has_zu_infinitive(words: Sequence[str]) -> bool:
    return any(
        (word.islower() and bool(_ZU_INSIDE.match(word)))
        or (word == "zu" and after.islower() and after.endswith("n") and after not in _NOT_VERBS)
        for word, after in zip(words, [*words[1:], ""], strict=True)
    )


def ends_in_zu_infinitive(words: Sequence[str]) -> bool:
    return has_zu_infinitive(words[-2:])


def is_verb_form(word: str) -> bool:
    """Whether a word could be any form of a verb, as the last word of a clause must be."""
    key = fold(word)
    return word.islower() and (key in AUXILIARIES or key == "sein" or _has_verb_shape(key))


def _has_verb_shape(key: str) -> bool:
    if key in _STRONG_FORMS or _VERB_PREFIX.sub("", key) in _STRONG_FORMS:
        return True
    if key in _NOT_VERBS or _ADJECTIVE.match(key):
        return False
    return len(key) > 2 and key.endswith(("t", "te", "en", "ern", "eln", "tun", "ehn"))


def _may_be_finite(words: Sequence[str], keys: Sequence[str], place: int) -> bool:
    word, key = words[place], keys[place]
    before = keys[place - 1] if place else ""
    after = words[place + 1] if place + 1 < len(words) else ""
    if not word[0].islower() or before == "zu":
        return False
    if key in AUXILIARIES or key in _STRONG_FORMS:
        return True
    if key.endswith("e") and "ich" in (before, after):
        return key not in _NOT_VERBS
    if not _has_verb_shape(key) or _ZU_INSIDE.match(key):
        return False
    if _PARTICIPLE.match(key) and not _FINITE_WITH_GE.match(key) and not key.endswith("ten"):
        return False
    if key.endswith(("e", "en")) and after and fold(after) not in PERSONAL_PRONOUNS:
        return not _is_attribute(words, keys, place)
    return True


def _is_attribute(words: Sequence[str], keys: Sequence[str], place: int) -> bool:
    """Whether a word in -e or -en is an adjective before its noun."""
    before, after = keys[place - 1] if place else "", words[place + 1]
    if before in PERSONAL_PRONOUNS:
        return False
    if after[0].isupper():
        return not (place and words[place - 1][0].isupper() and place <= 2)
    return before in PREPOSITIONS or (before in DETERMINERS and place > 1)
