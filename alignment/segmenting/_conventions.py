"""What each language does with a full stop, other than ending a sentence."""

from dataclasses import dataclass, replace

from alignment.segmenting._vocabulary import vocabulary


@dataclass(frozen=True, kw_only=True)
class Conventions:
    """Words are listed in lower case, and without points or their last full stop."""

    leading: frozenset[str]
    """Abbreviations that something always follows, such as titles."""
    trailing: frozenset[str]
    """Abbreviations that may also end a sentence."""
    numbering: frozenset[str]
    """Words that are abbreviations only before a number."""
    capitalised: frozenset[str] = frozenset()
    """Like `trailing` if they have a capital, and otherwise ordinary words."""
    before_surnames: frozenset[str] = frozenset()
    """Abbreviations before a Russian surname or an initial, and otherwise ordinary words."""
    openers: frozenset[str] = frozenset()
    """Words that have a capital only where they open a sentence."""
    is_thorough: bool = False
    """Whether the lists need no help from sentencex, or from counting the text's own words."""
    ordinals: bool = False
    """Whether "19." is how the language writes "19th"."""
    dialogue_dashes: bool = False
    """Whether a dash between two sentences opens the second."""


_COMMON = Conventions(
    leading=vocabulary("dr prof mr mrs mme mlle cf vs viz e.g i.e st ste sr sra dott"),
    trailing=vocabulary("etc &c ff ibid ibd op cit loc sq sqq seq jr"),
    numbering=vocabulary("""
        no nos nr vol vols fol fig figs pag cap lib art tab col ca ed sec ch chap par num ep ps
        jan feb febr mar apr jun jul aug sep sept oct okt nov dec dez gen ex lev deut matt joh rom
    """),
)

_GERMAN = Conventions(
    leading=_COMMON.leading
    | vocabulary("""
        z.b d.h d.i u.u z.t v.a i.d.r s.a m.e sog sogen bzw vgl vergl ca ggf evtl inkl exkl zzgl
        bspw insb insbes bes bzgl betr gem lt zit hrsg hg hgg übers bearb geb gest verh hr hrn fr
        frl se sr ew hl dipl ing med phil jur rer nat theol ehem ehm kgl königl kaiserl herzogl
        fürstl churfürstl kurfürstl hochfürstl resp mind urspr eigtl eig allg lat griech engl
        frz ital span russ hebr dt kath ev evang röm österr preuß stellv sel mons mad
    """),
    trailing=_COMMON.trailing
    | vocabulary("""
        usw usf ebd ebda dgl dergl jh jhd jhdt jahrh chr mio mill mrd tsd aufl ausg anm abb abs abt
        bd bde kap str tel verf ders nachf co jun sen ew exz exc maj durchl thlr rthlr pf gr std
        th ph joh friedr wilh heinr gottfr ludw geh reg orig anh erg ff
    """),
    numbering=_COMMON.numbering
    | vocabulary("""
        januar februar märz merz april mai may juni juny junius juli july julius august september
        oktober october november dezember december ziff sp bl min max mos kor röm
    """),
    openers=vocabulary("""
        der die das den dem des ein eine einer einen einem eines er sie es ich du wir man ihr ihm
        ihn ihnen ihre mir mich uns dies diese dieser dieses diesen diesem jene jener jeder jede
        jedes mein meine sein seine unser unsere kein keine alle alles viele manche niemand nichts
        und aber oder denn doch sondern auch nur noch schon so da dann dort hier nun jetzt heute
        damals danach daher darum deshalb dabei damit dazu dafür daran darauf darin dennoch also
        wenn weil als ob obwohl während nachdem bevor dass daß wer was wie wo warum wann welche
        in im an am auf aus bei bey beim mit nach von vom vor zu zum zur für über unter um durch
        gegen ohne seit bis trotz nicht nie ja nein vielleicht freilich allerdings zwar erst später
        ist sind war waren hat haben hatte wird werden kann außerdem trotzdem inzwischen immer
    """),
    is_thorough=True,
    ordinals=True,
)

_ENGLISH = Conventions(
    leading=_COMMON.leading
    | vocabulary("""
        ms messrs mm rev revd hon capt col gen lt lieut sgt maj gov sen rep pres mt ft fr approx
        esp incl
    """),
    trailing=_COMMON.trailing
    | vocabulary("""
        al inc ltd co corp bros esq dept univ ave blvd rd sr ed eds edit trans vol vols fig figs
        chap oz lb lbs var sp spp lat geo jas thos wm chas benj jan feb aug sept oct nov dec calif
    """),
    numbering=_COMMON.numbering | vocabulary("est sect long eq ref tel"),
    openers=vocabulary("""
        the a an he she it they we you i his her its their our my your this that these those there
        here but and or yet so for nor if when while as although though because since after before
        in on at by with from to of what who why how where which then now thus hence however
        therefore nevertheless moreover meanwhile some many most all no not one each every both
        such is are was were do does did let yes
    """),
    is_thorough=True,
)

_LATIN = replace(
    _COMMON,
    leading=_COMMON.leading | vocabulary("sc scil a.d"),
    trailing=_COMMON.trailing
    | vocabulary("""
        kal kalend id prid cos coss procos imp trib pl pot pont max praef leg proc
        ian febr mart apr mai iun iul quint sext aug sept oct nov dec
        gen exod lev deut reg psal prov eccl matth marc luc ioh ioan joan act gal eph hebr apoc
    """),
    numbering=_COMMON.numbering | vocabulary("epist serm dist qu quaest tom ann vers cor"),
    capitalised=vocabulary("ap app mam ser sert sex sept ti tib vop non eid caes cor"),
    openers=vocabulary("""
        et at ac atque sed nam namque nec neque non nemo nihil si nisi cum ut ubi dum quod quia qui
        quae quo qua quam quibus quem quis quid cur hic haec hoc hi his is ea id eo eodem ille illa
        ipse ego me tu nos vos tum tunc iam ita itaque sic ergo igitur tamen deinde inde post
        postea postero postquam interim interea in ad ab ex de per pro inter ibi erat est sunt
    """),
)

_RUSSIAN = replace(
    _COMMON,
    leading=_COMMON.leading | vocabulary("т.е т.к т.н проф акад доц тов св напр ср кн гр просп"),
    trailing=_COMMON.trailing
    | vocabulary("""
        т.д т.п др пр гг вв н.э тыс млн млрд руб коп стр ул пер пл наб бул обл пос дер оз кв
        корп изд ред сост перев прим лат греч англ франц фр ит рус русск имп подп еп митр архим
        прот свящ преп ап ст гл соч собр вып см
    """),
    numbering=_COMMON.numbering
    | vocabulary("рис табл илл ок род ум янв февр апр авг сент окт нояб дек"),
    before_surnames=vocabulary("им ген полк кап"),
    openers=vocabulary("""
        он она оно они мы вы ты я его её ее их ему ей это этот эта эти то тот так там тут здесь
        тогда потом затем теперь уже все всё но а и да или однако если когда хотя что как кто где
        почему в во на с со к у о об от до из за по при для после через не ни нет вот был была было
    """),
    dialogue_dashes=True,
)

_ARABIC = replace(
    _COMMON,
    leading=_COMMON.leading | vocabulary("د أ أ.د ا.د"),
    trailing=_COMMON.trailing | vocabulary("إلخ الخ اه ق.م ب.م ق.ه ص.ب"),
    openers=vocabulary("""
        ثم كان وكان كانت وكانت قد وقد لقد فقد لكن ولكن هذا وهذا هذه وهذه وهو وهي وفي ومن ولم ولما
        فلما أما وأما إن هل قال وقال فقال وله
    """),
)

_HEBREW = replace(
    _COMMON,
    openers=vocabulary("""
        הוא היא הם הן אני אנחנו אתה זה זאת זו אבל אך אולם אז אחר אחרי לאחר לכן כאשר אם כי גם לא אין
        יש היה כל כך שם מה
    """),
)
_LISTED = {
    "de": _GERMAN,
    "en": _ENGLISH,
    "la": _LATIN,
    "ru": _RUSSIAN,
    "ar": _ARABIC,
    "he": _HEBREW,
}

_ORDINALS = vocabulary("cs da et eu fi hr hu is lv no pl sk sl sr tr")
_DIALOGUE_DASHES = vocabulary("be bg ca el es fr gl hu it lt pl pt ro tr uk")


def conventions_of(language: str) -> Conventions:
    return _LISTED.get(language) or replace(
        _COMMON, ordinals=language in _ORDINALS, dialogue_dashes=language in _DIALOGUE_DASHES
    )
