"""Models of a few kilobytes, and a stand-in for the Hub that offers them on this machine."""

import hashlib
import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit

import numpy as np
from safetensors.numpy import save_file
from tokenizers import BertWordPieceTokenizer

NAME = "publisher/small"
COMMIT = "c0ffee" + "0" * 34
WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "die", "fahre", "der", "und"]


def write_json(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))


def save_bert(folder, *, seed=0, megabytes=0, words=WORDS):
    """It has no layers, so that neither making nor loading it needs the slow libraries."""
    rows, random = len(WORDS) + megabytes * 10**6 // 32, np.random.default_rng(seed)
    sizes = {"hidden_size": 8, "num_attention_heads": 1, "num_hidden_layers": 0, "vocab_size": rows}
    bert = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    modules = [
        {"name": str(n), "path": path, "type": f"sentence_transformers.models.{kind}"}
        for n, (kind, path) in enumerate([("Transformer", ""), ("Pooling", "1_Pooling")])
    ]
    pooling = {"word_embedding_dimension": 8, "pooling_mode_mean_tokens": True}
    settings = {
        "config.json": bert | sizes,
        "modules.json": modules,
        "1_Pooling/config.json": pooling,
        "sentence_bert_config.json": {"max_seq_length": 64},
        "config_sentence_transformers.json": {},
    }
    write_json(folder, settings)
    shapes = {
        "word_embeddings.weight": (rows, 8),
        "position_embeddings.weight": (512, 8),
        "token_type_embeddings.weight": (2, 8),
        "LayerNorm.weight": 8,
        "LayerNorm.bias": 8,
    }
    weights = {f"embeddings.{n}": random.standard_normal(s, np.float32) for n, s in shapes.items()}
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    vocabulary = {word: number for number, word in enumerate(words)}
    BertWordPieceTokenizer(vocabulary).save(str(folder / "tokenizer.json"))
    return str(folder)


class Hub(ThreadingHTTPServer):
    """It sends the weights' first half, and the rest once `is_open` is set."""

    def __init__(self, folder, home):
        super().__init__(("127.0.0.1", 0), _Handler)
        files = (file for file in folder.rglob("*") if file.is_file())
        self.files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
        self.is_open, self.is_broken, self.sent = Event(), False, []
        self.home = home
        self.variables = {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HOME": str(home),
            "HF_HUB_CACHE": str(home / "hub"),
            "HF_HUB_DISABLE_XET": "0",
            "CROSSLINE_MODELS": NAME,
        }

    def parts(self):
        return list(self.home.glob("hub/*/blobs/*.incomplete"))


@contextmanager
def hub_of(folder, home):
    with Hub(folder, home) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield hub
        finally:
            hub.is_open.set()
            hub.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._begin()

    def do_GET(self):
        name, content = self._begin()
        self.server.sent.append(name)
        half = len(content) // 2
        with suppress(ConnectionError):
            self.wfile.write(content[:half])
            if name == "model.safetensors":
                self.server.is_open.wait()
                if self.server.is_broken:
                    return
            self.wfile.write(content[half:])

    def _begin(self):
        path, files = urlsplit(self.path).path, self.server.files
        name = path.partition(f"/{NAME}/resolve/")[2].partition("/")[2]
        content = files.get(name)
        if path == f"/api/models/{NAME}":
            listed = [{"rfilename": name} for name in files]
            content = json.dumps({"id": NAME, "sha": COMMIT, "siblings": listed}).encode()
        if self.server.is_broken and name == "model.safetensors" and name in self.server.sent:
            content = None
        self.send_response(404 if content is None else 200)
        content = content or b""
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        # The publisher changes the model while it is being downloaded.
        self.send_header("X-Repo-Commit", "f" * 40 if "/resolve/main/" in path else COMMIT)
        # The real Hub offers the weights over Xet too, and the client prefers that.
        if name == "model.safetensors":
            self.send_header("X-Xet-Hash", "a" * 64)
            self.send_header("X-Xet-Refresh-Route", f"{self.server.variables['HF_ENDPOINT']}/xet")
        self.end_headers()
        return name, content

    def log_message(self, *arguments):
        pass
