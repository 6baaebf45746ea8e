"""What the short path for BERT gains over sentence-transformers, in the same precision.

    python -m benchmarks.embedding_speed BOOK.txt [--sentences 1400]

Each is a whole process that loads the default model and embeds the book's first sentences through
`embed`, on one thread, since threads that wait for each other use processor time too. Needs a Unix
system. The model must be downloaded already.
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np

from alignment.reading import read
from alignment.segmenting import segment_reading
from benchmarks.aligner_speed import measure

_EMBED = """
import json, sys, time
import numpy as np
from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import _encoder, _source, embed
path, sentences, vectors = sys.argv[1:]
if path == "library":
    _encoder.is_plain_bert = lambda folder: False
texts = json.load(open(sentences, encoding="utf-8"))
encoder = _encoder.encoder_for(_source.locate(DEFAULT_MODEL))
assert isinstance(encoder, _encoder.LibraryEncoder) == (path == "library")
loaded = time.process_time()
np.save(vectors, embed(texts, DEFAULT_MODEL))
print(json.dumps([loaded, time.process_time() - loaded]))
"""


def compare(sentences: Path, precision: str) -> None:
    seconds, vectors = [], []
    for path in ("library", "short path"):
        saved = sentences.with_name(f"{path}.npy")
        run = measure(
            ["-c", _EMBED, path, str(sentences), str(saved)],
            CROSSLINE_PRECISION=precision,
            OMP_NUM_THREADS="1",
        )
        loading, embedding = json.loads(run.output)
        seconds.append(run.cpu_seconds)
        found = np.load(saved)
        vectors.append(found / np.linalg.norm(found, axis=1, keepdims=True))
        print(
            f"| {precision} | {path} | {loading:.1f} s | {embedding:.1f} s"
            f" | {run.cpu_seconds:.1f} s | {seconds[0] / run.cpu_seconds:.1f}"
            f" | {run.gibibytes:.2f} GiB | {(vectors[0] * vectors[-1]).sum(axis=1).min():.5f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--sentences", type=int, default=1400)
    options = parser.parse_args()
    reading = read(options.book.read_bytes(), options.book.name)
    spans = segment_reading(reading, "sentence").segments[: options.sentences]
    print("Processor time. The cosine is the lowest between a vector and the library's.\n")
    print("| Precision | | Loading | Embedding | Process | Times faster | Memory | Cosine |")
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        sentences = Path(scratch) / "sentences.json"
        sentences.write_text(json.dumps([reading.text[start:end] for start, end in spans]))
        for precision in ("auto", "float32"):
            compare(sentences, precision)


if __name__ == "__main__":
    main()
