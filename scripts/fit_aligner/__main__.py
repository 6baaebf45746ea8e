"""Refit the default aligner on DATA/alignment/fit, DATA/verses and pairs constructed from them.

    python -m scripts.fit_aligner DATA --cache FILE
    python -m scripts.fit_aligner DATA --cache FILE --hold-out --output trial.npz

The first makes the shipped weights. The second spares a part of each source and measures on it.
"""

import argparse
from pathlib import Path

from alignment.aligning._network import WEIGHTS, load_networks, save_networks
from alignment.embedding import EmbeddingCache, FileCache, MemoryCache
from scripts.fit_aligner import sources
from scripts.fit_aligner.constructing import Case, constructed_pairs
from scripts.fit_aligner.fitting import Fit

_GIVEN = ("argrewrite", "deplain-web", "reworked", "reworked-de-en", "ablit", "porsimples")


def pairs(folder: Path, cache: EmbeddingCache, *, held_out: bool) -> list[Case]:
    loaded = sources.load(folder, cache, held_out=held_out)
    return constructed_pairs(loaded, "s", 0.3 if held_out else 1) + [
        Case(id=name, a=record.a, b=record.b, links=record.links, story=record.a.segments[0])
        for name in _GIVEN
        # The many articles of porsimples are much alike.
        for record in sources.given_pairs(folder, name, held_out=held_out)[
            :: 5 if name == "porsimples" else 1
        ]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("--cache", type=Path, help="a file that keeps embeddings between fits")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--hold-out", action="store_true")
    parser.add_argument(
        "--only", choices=("wording", "meaning"), help="keep the output's other networks"
    )
    options = parser.parse_args()
    cache = FileCache(options.cache) if options.cache else MemoryCache()
    fitted, spared = (pairs(options.folder, cache, held_out=part) for part in (False, True))
    fit = Fit(fitted, spared) if options.hold_out else Fit(fitted + spared, [])
    networks = load_networks(options.output) if options.only else {}
    if options.only != "meaning":
        networks["wording"] = fit.wording()
    if options.only != "wording":
        networks["meaning"] = fit.meaning(networks["wording"], cache)
    save_networks(networks, options.output)


if __name__ == "__main__":
    main()
