"""Random keys for the workbench, a network that delays and breaks, and what both leave behind."""

from annotations.texts.segments import span_of
from tests.building import fresh, overlay_of

_WORDS = ["see also", "letter of May", "Max 10", "a/b?", "lamd0x", "jsut", "1835"]
_QUERIES = ["Nummer 7 ", "Nummer 1", "ummer 3", "Zeile Nummer 5", "allein", "nowhere"]
_EDITING = ["Backspace", "ArrowLeft", "Home", "End", "Delete", "Shift+Enter"]
_SINGLE = {
    "a": 16, "x": 4, "0": 6, "l": 2, "Backspace": 4, "1": 2, "2": 4, "3": 1, "Shift+Digit2": 3,
    "j": 7, "k": 5, "ArrowRight": 3, "ArrowLeft": 3, "Home": 1, "End": 1, "u": 4, "d": 2,
    "m": 3, "Control+z": 7, "Control+y": 3, "Space": 2, "Enter": 2, "Escape": 2,
}  # fmt: skip
_OF_THE_SCREEN = {"Shift+A": 3, "Shift+C": 2, "Shift+Digit0": 1, "PageDown": 2, "PageUp": 1}

# Stands between the page and the real server. Each request is late on its way there and back. While
# the network is cut, a request is lost, and so is the answer to one that had got through.
NETWORK = """{
  const realFetch = window.fetch;
  const network = (window.network = { delay: 0, isCut: false, open: 0, seed: 1 });
  const random = () => (network.seed = (network.seed * 48271) % 2147483647) / 2147483647;
  async function travel() {
    if (network.delay) await new Promise((go) => setTimeout(go, random() * network.delay));
    if (network.isCut) throw new TypeError("The network is cut");
  }
  window.fetch = async (url, options) => {
    const counts = !/(details|focus|outline)\\//.test(url);
    network.open += counts;
    try {
      await travel();
      const response = await realFetch(url, options);
      await response.clone().arrayBuffer();
      await travel();
      return response;
    } finally {
      network.open -= counts;
    }
  };
  window.pressed = [];
  addEventListener("keydown", (event) => {
    if (event.isTrusted && !["Shift", "Control"].includes(event.key)) pressed.push(event);
  }, true);
}"""

# Notes which keys the page says it refused, and where the user chose to go on after a halt.
_LISTEN = """async () => {
  const from = (name) => import(`/static/js/workbench/${name}.js`);
  const [{ on }, { round }, focus, panes, { halted }] =
    await Promise.all(["page", "order", "focus", "panes", "refusing"].map(from));
  const said = (window.said = { refused: [], stayed: {}, unsaid: [] });
  const toast = document.getElementById("trouble");
  on("key-refused", (event) => {
    said.refused.push(pressed.indexOf(event));
    if (toast.hidden || !toast.textContent.includes("Not carried out")) said.unsaid.push(event.key);
  });
  on("leaving-halt", ({ event, at }) => (said.stayed[pressed.indexOf(event)] = [at, round.at]));
  window.stayAt = async ([at, roundAt]) => {
    await focus.goTo(at);
    round.at = roundAt;
  };
  const until = async (isDone) => {
    for (const began = Date.now(); !isDone(); await new Promise((go) => setTimeout(go, 2))) {
      if (Date.now() - began > 120_000) throw new Error("The workbench does not come to rest");
    }
  };
  const isWaiting = () => document.querySelector("#texts.waiting");
  const isSaved = () => document.querySelector("#saving[data-state=saved]");
  window.caughtUp = () => until(() => !isWaiting());
  window.atRest = () => until(() => !isWaiting() && isSaved() && !network.open && !halted());
  window.shown = () => ["a", "b"].flatMap(panes.loaded).map((segment) => {
    const { state, links, mark } = segment.dataset;
    return [segment.id, state, links, mark, segment.querySelector(".note").textContent];
  });
  window.place = () => [focus.focusedId(), [...focus.selection].length, round.isOn];
}"""


def random_keys(random, count, *, of_the_screen, of_notes):
    """About `count` commands, each with what a user would type into its dialog or field."""
    weights = _SINGLE | (_OF_THE_SCREEN if of_the_screen else {}) | ({"v": 12} if of_notes else {})
    longer = {_note: 5, _split: 4, _search: 3, _threshold: 1, _help: 1, _link: 4}
    choices, keys = weights | longer, []
    # Each seed has its favourites, which brings rare sequences of them within reach.
    for favourite in random.sample(list(choices), 5):
        choices[favourite] += 12
    for choice in random.choices(list(choices), list(choices.values()), k=count):
        keys += choice(random) if callable(choice) else [choice]
    return keys


def _letters(text):
    return ["Space" if letter == " " else letter for letter in text]


def _note(random):
    typed = _letters(random.choice(_WORDS))
    typed.insert(random.randrange(len(typed)), random.choice(_EDITING))
    return ["n", *typed, random.choice(["Enter", "Enter", "Escape"])]


def _split(random):
    moves = random.choices(["ArrowRight", "ArrowLeft", "ArrowDown"], k=random.randrange(3))
    return ["s", *moves, random.choice(["Enter", "Enter", "Enter", "Escape"])]


def _search(random):
    query = random.choice(_QUERIES)
    moves = ["ArrowDown"] * random.randrange(3)
    return ["/", *_letters(query), *moves, "Enter", "Escape"]


def _threshold(random):
    return ["t", *random.choice(["", "0.8", "0.95"]), *random.choice([[], ["Tab"]]), "Enter"]


def _help(random):
    return ["?", "a", "Escape"]


def _link(random):
    moves = random.choices(["j", "k", "Space"], k=random.randrange(4))
    return ["Space", random.choice(["ArrowRight", "ArrowLeft"]), *moves, "Enter"]


def listen(page):
    page.evaluate(_LISTEN)


def stored(layer):
    """Segments, decisions and history, without what tells two equal layers apart."""
    layer = fresh(layer)
    decisions = (
        (row.kind, row.origin, str(span_of(row, "a")), str(span_of(row, "b")), row.note)
        for row in layer.decisions.filter(active=True)
    )
    changes = layer.changes.order_by("pk")
    return {
        "history": [(c.action, len(c.added), len(c.removed), c.boundary) for c in changes],
        "decisions": sorted(decisions),
        "starts": [list(segments.starts) for segments in overlay_of(layer).sides.values()],
    }
