"""An evaluation as a worker carries it out. Each row is stored at once, and is its bookmark."""

from dataclasses import replace
from itertools import product
from typing import Any

from alignment.agreement import Annotation
from alignment.aligning import METHODS, Settings, Side, align
from alignment.aligning._remembering import remembering
from alignment.embedding import ModelUnavailable, embed
from alignment.evaluation import Gold, Mistake, evaluate, grid, with_edus
from alignment.messages import Message, Progress
from alignment.segmenting import EDU_LANGUAGES
from annotations import jobs
from annotations.evaluations.requesting import setup_of, stored_edus
from annotations.layers.decided import decided_in
from annotations.models import Layer, Level, Pair
from annotations.models.evaluations import Evaluation, Measurement
from annotations.runs.aligning import side_of
from annotations.runs.embeddings import StoredEmbeddings
from annotations.texts.segments import sides_of

_THRESHOLDS = [step / 100 for step in range(10, 91, 5)]
_WINDOWS = (5, 10, 20, 50, 75, 150)


def measure(evaluation: Evaluation, report: Progress) -> None:
    layer = Layer.objects.get(pk=evaluation.layer_id)
    layer.pair = pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    if evaluation.ignores_rejections or evaluation.setup != setup_of(pair, evaluation.model_names):
        _begin(evaluation, layer)
    gold = _gold(pair, **evaluation.gold)
    models, notices = _usable_models(evaluation.model_names, gold, report)
    rows = list(product([pair.level, Level.EDU] if gold.edus else [pair.level], models, METHODS))
    stored = set(evaluation.measurements.values_list("level", "model", "method"))
    for method in METHODS:  # Or the first row's time would include loading the program.
        align(Side(("One.",)), Side(("One.",)), Settings(method=method, model=None))
    for done, (level, model, method) in enumerate(rows):
        if (level, model, method) in stored:
            continue

        def tick(*_step: object, done: int = done) -> None:
            report("measuring", done, len(rows))

        shapes = pair.work.project.many_to_many
        settings = Settings(method=method, model=model or None, many_to_many=shapes)
        measurement = _measured(pair, gold, settings, level, tick)
        with jobs.holding(evaluation):
            evaluation.measurements.add(measurement, bulk=False)
    with jobs.holding(evaluation):
        jobs.finish(evaluation, notices=[notice.to_json() for notice in notices])
        layer.evaluations.filter(pk__lt=evaluation.pk).delete()


def _begin(evaluation: Evaluation, layer: Layer) -> None:
    """Also anew, if segments changed while the job was waiting for another turn."""
    pair, people = layer.pair, decided_in(layer.pair, layer)
    evaluation.made_at, evaluation.setup = layer.token, setup_of(pair, evaluation.model_names)
    fields = vars(people.annotation) | {"rejected": people.rejected, "lacunae": people.lacunae}
    evaluation.gold = {
        name: sorted(value) if isinstance(value, frozenset) else value
        for name, value in fields.items()
    }
    evaluation.a_text_id, evaluation.b_text_id = pair.a.text_id, pair.b.text_id
    with jobs.holding(evaluation):
        evaluation.measurements.all().delete()
        evaluation.save(update_fields=["made_at", "setup", "gold", "a_text", "b_text"])


def _gold(pair: Pair, *, rejected: list[Any], lacunae: list[Any], **annotation: Any) -> Gold:
    gold = Gold(
        a=side_of(pair.a),
        b=side_of(pair.b),
        annotation=Annotation(**annotation),
        rejected=frozenset((i, j) for i, j in rejected),
        lacunae=frozenset((side, number) for side, number in lacunae),
    )
    languages = pair.a.version.language, pair.b.version.language
    if pair.level == Level.EDU:
        return gold
    if edus := stored_edus(pair):
        return replace(gold, edus=(side_of(edus[0]), side_of(edus[1])))
    return with_edus(gold, languages) if set(languages) & set(EDU_LANGUAGES) else gold


def _usable_models(
    names: list[str], gold: Gold, report: Progress
) -> tuple[list[str], list[Message]]:
    """Everything is embedded first, so that no row's time depends on the rows before it."""
    texts = [text for side in (gold.a, gold.b, *(gold.edus or ())) for text in side.segments]
    usable, notices, cache = [], [], StoredEmbeddings()
    for name in names:
        try:
            if name:
                embed(texts, name, cache=cache, progress=report)
        except ModelUnavailable as error:
            notices.append(error.message)
        else:
            usable.append(name)
    return usable, notices


def _measured(
    pair: Pair, gold: Gold, settings: Settings, level: str, tick: Progress
) -> Measurement:
    shared: dict[str, Any] = {"level": level, "cache": StoredEmbeddings(), "progress": tick}
    with remembering():  # The row goes first, so that its time is that of a run by itself.
        result = evaluate([gold], settings, **shared)
        quality, used = result.quality, result.settings
        windows = sorted({*_WINDOWS, used.window or _WINDOWS[0]})
        points = grid([gold], used, thresholds=_THRESHOLDS, windows=windows, **shared)
    return Measurement(
        method=used.method,
        model=used.model or "",
        level=level,
        threshold=used.threshold or 0,
        window=used.window,
        signature=result.signature,
        precision=quality.links.precision,
        recall=quality.links.recall,
        f1=quality.links.f1,
        kappa=quality.kappa,
        items=quality.items,
        reason=quality.reason and quality.reason.to_json(),
        wrong=quality.links.proposed - quality.links.right,
        missed=quality.links.gold - quality.links.right,
        seconds=result.seconds,
        grid=[
            (p.threshold, p.window, p.links.precision, p.links.recall, p.links.f1, p.kappa)
            for p in points
        ],
        mistakes=_anchored(pair, quality.mistakes),
    )


def _anchored(pair: Pair, mistakes: tuple[Mistake, ...]) -> list[Any]:
    a, b = sides_of(pair).values()
    return [(m.kind, m.score, (m.a + 1, *a.span(m.a)), (m.b + 1, *b.span(m.b))) for m in mistakes]
