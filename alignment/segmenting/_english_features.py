"""What the English EDU model sees of the place before a word."""

import re
from collections.abc import Iterator, Sequence

_TOKEN = re.compile(
    r"[^\W_]{1,6}?(?=n['’]t\b)|n['’]t\b|(?<=\w)['’](?:s|re|ve|ll|d|m)\b|\d+(?:[.,:]\d+)+"
    r"|(?:[^\W_]|[\u0300-\u036f])+(?:-(?:[^\W_])+)*|--+|\S"
)
_CLASSES = {
    "DET": "the a an every each another no some any",
    "POSS": "my your his her its our their thy 's",
    "DEM": "this these those",
    "SUBJ": "i he she we they thou",
    "PRON": "it you there one someone something nothing everyone people anyone anything",
    "OBJ": "me him us them thee myself himself herself itself themselves yourself ourselves",
    "BE": "am is are was were 're 'm",
    "BEEN": "be been being",
    "HAVE": "have has had 've hath",
    "MODAL": "will would can could shall should may might must do does did 'll 'd ca wo cannot",
    "AND": "and or nor &",
    "BUT": "but yet",
    "SUB": "because although though while whilst whereas if unless when whenever whether once",
    "SUBPREP": "after before since until till as than",
    "REL": "which who whom whose where whereby wherein",
    "WH": "what how why whatever",
    "PREP": """of in on at by for with from into about through over under between among against
        during without within upon towards toward across around near via despite like behind
        above below beneath beside beyond along amongst throughout""",
    "PART": "up out off down back away",
    "TO": "to",
    "THAT": "that",
    "NOT": "not n't never",
    "ADV": """also then now just only even still often always already however thus therefore so
        very too more most well later here again perhaps rather instead sometimes""",
    "SAY": """say says said saying think thinks thought believe believes believed know knows knew
        claim claims claimed argue argues argued suggest suggests suggested show shows showed shown
        report reports reported state states stated note notes noted tell tells told ask asks asked
        feel feels felt hope hopes hoped find finds found mean means meant explain explains
        explained announce announced add adds added wrote writes guess suppose realize realized
        conclude concluded indicate indicates indicated reveal revealed wonder wondered remember
        admit admitted decide decided assume agree agreed replied cried insisted confirmed""",
    "WANT": """want wants wanted need needs needed try tries tried trying going able seem seems
        seemed begin began begun continue continues continued tend tends likely appear appears
        appeared ought start started expected supposed managed failed refused willing""",
    "PAST": """went came took gave saw became got left led held kept brought met ran sat stood fell
        grew drew spoke won lost paid sent spent built bought sold taught heard made broke rose""",
    "PARTICIPLE": "known given taken seen done gone written born drawn grown chosen driven worn",
    "VERB": """make makes take takes get gets go goes come comes see sees give gives keep keeps use
        uses put let help helps look looks become becomes include includes provide provides allow
        allows create leave bring avoid learn read write find turn hold set pay buy eat meet""",
}
_CLASS_OF = {word: name for name, listed in _CLASSES.items() for word in listed.split()}
_ENDINGS = {
    "ING": ("ing",),
    "ED": ("ed",),
    "LY": ("ly",),
    "NOUN": ("tion", "sion", "ment", "ness", "ity", "ance", "ence", "ism", "ship", "ions", "ties"),
    "ADJ": ("ous", "ful", "ive", "able", "ible", "al", "ic", "less"),
    "VERB": ("ize", "ify", "ate"),
    "S": ("s",),
}
_FINITE = frozenset({"BE", "HAVE", "MODAL", "PAST", "SAY", "WANT"})
_VERBAL = _FINITE | {"ED", "VERB"}
_BREAKS = frozenset({",", ";", ":", "(", ")", "-", "AND", "BUT", "SUB", "REL", "THAT", "END"})
_LANDMARKS = _VERBAL | _BREAKS | {"TO", "ING", "SUBJ", "SUBPREP", "WH"}
_PADDING = 3


def places(sentence: str) -> Iterator[tuple[int, list[str]]]:
    """Each offset at which a unit could begin, other than the first, with its features."""
    tokens = list(_TOKEN.finditer(sentence))
    pad = ["END"] * _PADDING
    spelt = [_spelling(sentence, token) for token in tokens]
    words = [*pad, *spelt, *pad]
    tags = [*pad, *map(_class_of, spelt, (token[0] for token in tokens)), *pad]
    behind = _summaries(tags)
    ahead = _summaries(tags[::-1])[::-1]
    opener, verb_seen = tags[_PADDING], False
    for place, token in enumerate(tokens[1:], _PADDING + 1):
        verb_seen = verb_seen or tags[place - 1] in _VERBAL
        if _can_begin(sentence, token.start()):
            context = (behind[place - 1], ahead[place + 1], f"{opener} {verb_seen:d}")
            yield token.start(), _features(words, tags, place, *context)
        if tags[place] == "SUB":
            opener = "SUB"
        elif tags[place - 1] in _BREAKS and tags[place - 1] not in (",", "AND"):
            opener = tags[place - 1]


def _can_begin(sentence: str, offset: int) -> bool:
    before = sentence[offset - 1]
    return before.isspace() or before in "—–" or sentence.endswith("--", 0, offset)


def _spelling(sentence: str, token: re.Match[str]) -> str:
    word = token[0].lower().replace("’", "'")
    if word[0] in "-–—":
        return "-"
    if word in "\"“”'‘«»":
        return "``" if sentence[token.end() : token.end() + 1].isalnum() else "''"
    return "0" if word[0].isdigit() else word


def _class_of(word: str, written: str) -> str:
    if word in _CLASS_OF:
        return _CLASS_OF[word]
    if not word[0].isalpha():
        return word
    if written[0].isupper() and not word.endswith("ing"):
        return "NAME"
    endings = (name for name, ending in _ENDINGS.items() if word.endswith(ending))
    return next(endings, "WORD") if len(word) > 4 else "WORD"


def _summaries(tags: Sequence[str]) -> list[tuple[str, str, str]]:
    """At each place: the last landmark, the last break, and the kind of verb since that break."""
    summaries = []
    landmark, last_break, verb = "END", "END", "-"
    for tag in tags:
        if tag in _LANDMARKS:
            landmark = tag
        if tag in _BREAKS:
            last_break, verb = tag, "-"
        elif tag in _FINITE:
            verb = "finite"
        elif tag in _VERBAL and verb == "-":
            verb = "verb"
        summaries.append((landmark, last_break, verb))
    return summaries


def _features(
    words: Sequence[str],
    tags: Sequence[str],
    place: int,
    behind: tuple[str, str, str],
    ahead: tuple[str, str, str],
    clause: str,
) -> list[str]:
    """Named a to e for the words from two before to two after, and in capitals for their classes.

    "<" and ">" are the nearest landmarks, "|" the nearest break, "v" the verb on that side of the
    place, and "o" what opened the clause.
    """
    a, b, c, d, e = words[place - 2 : place + 3]
    z, ta, tb, tc, td, te, tf = tags[place - 3 : place + 4]
    return [
        "bias",
        *(f"a {a}", f"b {b}", f"c {c}", f"d {d}", f"e {e}"),
        *(f"A {ta}", f"B {tb}", f"C {tc}", f"D {td}", f"E {te}"),
        *(f"ab {a} {b}", f"bc {b} {c}", f"cd {c} {d}"),
        *(f"Bc {tb} {c}", f"bC {b} {tc}", f"cD {c} {td}", f"Cd {tc} {d}"),
        *(f"AB {ta} {tb}", f"BC {tb} {tc}", f"CD {tc} {td}", f"AC {ta} {tc}", f"CE {tc} {te}"),
        *(f"ABC {ta} {tb} {tc}", f"BCD {tb} {tc} {td}", f"CDE {tc} {td} {te}"),
        *(f"ZAB {z} {ta} {tb}", f"CDEF {tc} {td} {te} {tf}"),
        *(f"b- {b[-3:]} {tc}", f"c- {c[-3:]}", f"d- {tc} {d[-2:]}"),
        *(f"<C {behind[0]} {tc}", f"C> {tc} {ahead[0]}", f"B> {tb} {ahead[0]}"),
        *(f"<CD {behind[0]} {tc} {td}", f"BC> {tb} {tc} {ahead[0]}"),
        *(f"vC {behind[2]} {tc}", f"Cv {tc} {ahead[2]}", f"Bv {tb} {ahead[2]}"),
        f"vCv {behind[2]} {tc} {ahead[2]}",
        f"C| {tc} {ahead[1]} {ahead[2]}",
        f"|C {behind[1]} {behind[2]} {tc}",
        *(f"oB {clause} {tb}", f"oC {clause} {tc}"),
        f"Bp {tb} {ta} {ahead[2]}",
    ]
