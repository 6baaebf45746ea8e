"""A short story in several versions. Sentence k of each corresponds to sentence k of the others."""

ENGLISH = (
    "The old ferry left the harbour shortly before dawn.",
    "Its captain had crossed this river for thirty years.",
    "On board were two farmers, a doctor and a crate of hens.",
    "Halfway across, thick fog rose from the water.",
    "The engine coughed twice and then fell silent.",
    "Nobody spoke while the current carried them toward the weir.",
    "The doctor found a rope under the benches.",
    "With great effort they tied the boat to a willow.",
    "At noon the miller heard their shouts and fetched help.",
    "Since that day the village has been asking for a bridge.",
)
REVISED = (
    "Shortly before dawn the ancient ferry left its harbour.",
    "For thirty years the captain had been crossing the river.",
    "Two farmers and a doctor were on board, with some hens in a crate.",
    "When they were halfway across, fog rose off the water.",
    "After coughing twice, the engine was silent.",
    "The current carried them to the weir, and nobody spoke.",
    "Under one of the benches the doctor discovered a rope.",
    "It took great effort to tie their boat to a willow tree.",
    "The miller, who heard the shouts at noon, went for help.",
    "The village has asked for a bridge ever since.",
)
RETOLD = (
    "It was still dark when the little vessel set sail.",
    "The skipper was a veteran of three decades.",
    "A physician, a pair of peasants and some poultry made up the passengers.",
    "In midstream a dense mist came down.",
    "Then the motor broke down.",
    "In silence they drifted ever closer to the dam.",
    "Luckily the physician came upon a cable beneath a seat.",
    "They just managed to fasten it round a tree.",
    "Around midday their cries were noticed, and rescuers came.",
    "The locals now demand a proper crossing.",
)
GERMAN = (
    "Die alte Fähre verließ den Hafen kurz vor Tagesanbruch.",
    "Ihr Kapitän überquerte diesen Fluss seit dreißig Jahren.",
    "An Bord waren zwei Bauern, ein Arzt und eine Kiste Hühner.",
    "Auf halbem Weg stieg dichter Nebel aus dem Wasser.",
    "Der Motor hustete zweimal und verstummte dann.",
    "Keiner sprach, während die Strömung sie zum Wehr trieb.",
    "Der Arzt fand ein Seil unter den Bänken.",
    "Mit großer Mühe banden sie das Boot an eine Weide.",
    "Am Mittag hörte der Müller ihre Rufe und holte Hilfe.",
    "Seit jenem Tag bittet das Dorf um eine Brücke.",
)
OLD_PRINT = (
    "Die alte Faͤhre verlieſz den Haven kurtz vor Tages-Anbruch.",
    "Jhr Capitain uͤberqverte dieſen Fluß ſeyt dreyßig Jahren.",
    "An Bordt waren zwey Bawern, eyn Artzt vnd eyne Kiſte Huͤner.",
    "Auff halbem Wege ſtig dichter Nebell auß dem Waſſer.",
    "Der Motor huſtete zweymahl vnd verſtummete dann.",
    "Keyner ſprach, wehrend die Stroͤhmung ſie zum Wehre trib.",
    "Der Artzt fandt eyn Seyl vnter den Baͤncken.",
    "Mit groſſer Muͤhe banden ſie das Both an eyne Weyde.",
    "Am Mittage hoͤrete der Muͤller jhre Ruffe vnd hohlte Huͤlffe.",
    "Seyt jenem Tage bittet das Dorff vmb eyne Bruͤcke.",
)
UNRELATED = (
    "Preheat the oven and butter a shallow tin.",
    "Beat four eggs with the sugar until they are pale.",
    "Fold in the flour a spoonful at a time.",
    "Peel the apples and cut them into thin slices.",
    "Arrange the fruit on top in overlapping circles.",
    "Bake for forty minutes, or until golden.",
    "The cake keeps for a week in a cool pantry.",
    "Serve it with whipped cream.",
)
IN_ORDER = {(k, k) for k in range(len(ENGLISH))}
