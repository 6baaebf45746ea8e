import json

import pytest

from alignment.messages import InputError
from alignment.reading import Reading
from alignment.segmenting import segment_reading

VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "cut", "##cut", "word"]


def edus(text, language, **options):
    segmented = segment_reading(Reading(text=text, format="text"), "edu", language, **options)
    return [text[start:end] for start, end in segmented.segments]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("de", "Wir blieben zu Hause, |weil es regnete."),
        ("de", "Wenn der Fluß steigt, |wird die Brücke gesperrt."),
        ("de", "Steigt der Fluß, |so wird die Brücke gesperrt."),
        ("de", "Sie weiß, daß der Fluß steigt."),
        ("de", "Dass der Fluss steigt, weiß jeder."),
        ("de", "Er fragte, ob sie komme."),
        ("de", "Er versprach, die Brücke zu bauen."),
        ("de", "Er kam, |um die Brücke zu bauen."),
        ("de", "Die Brücke, die dort steht, ist alt."),
        ("de", "Sie bauten eine Brücke, |die bis heute hält."),
        ("de", "Wir wissen, daß das Haus, das dort steht, alt ist."),
        ("de", "Sie öffnete die Tür |und trat in den Garten."),
        ("de", "Männer und Frauen kauften Brot und Wein."),
        ("de", "Der Plan ist gut, |aber das Geld fehlt; |wir warten."),
        ("de", "»Das ist wahr«, sagte sie."),
        ("en", "We stayed at home |because it was raining."),
        ("en", "If the river rises, |the bridge will be closed."),
        ("en", "She said |that the river was rising."),
        ("en", "They built a bridge, |which still stands."),
        ("en", "Men and women bought bread and wine."),
    ],
)
def test_clauses_become_units_by_each_languages_convention(language, marked):
    assert edus(marked.replace("|", ""), language) == [edu.strip() for edu in marked.split("|")]


def test_other_languages_get_sentences_and_a_notice():
    segmented = segment_reading(Reading(text="Je reste, parce qu’il pleut.", format="text"), "edu")
    assert segmented.segments == segmented.sentences
    assert "German and English" in str(segmented.notices[0])


def test_a_files_own_edus_are_kept_in_any_language():
    reading = Reading(text="Je reste. Il pleut fort.", format="rs3", edus=((0, 12), (13, 24)))
    segmented = segment_reading(reading, "edu", "fr")
    assert (segmented.segments, segmented.notices) == (reading.edus, ())


def save_model(folder, labels, *, with_classifier=True):
    """A real BERT of 16 positions, whose weights give the second label to "cut" alone."""
    import torch
    from transformers import BertConfig, BertForTokenClassification, BertTokenizer

    config = BertConfig(
        vocab_size=len(VOCABULARY),
        hidden_size=2,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=2,
        max_position_embeddings=16,
        id2label=dict(enumerate(labels)),
    )
    model = BertForTokenClassification(config)
    with torch.no_grad():
        for name, weights in model.named_parameters():
            weights.fill_(name.endswith("LayerNorm.weight"))
        for row, token in zip(model.get_input_embeddings().weight, VOCABULARY, strict=True):
            row[int("cut" in token)] = 1
        model.classifier.weight.copy_(torch.eye(2))
    (model if with_classifier else model.bert).save_pretrained(folder)
    BertTokenizer(vocab={token: n for n, token in enumerate(VOCABULARY)}).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"), ["O", "B-EDU"])


def test_the_setting_replaces_the_built_in_segmenter(model, monkeypatch):
    monkeypatch.setenv("CROSSLINE_EDU_MODEL", model)
    text = "Word 😀 wordcut, weil »cut word«. Word cut."
    assert edus(text, "de") == ["Word 😀 wordcut, weil", "»cut word«.", "Word", "cut."]
    assert edus("Word cut.", "de", edu_model="none") == ["Word cut."]


def test_a_sentence_longer_than_the_models_window_is_read_to_its_end(model):
    units = [f"cut{' word' * (length % 9 + 1)}" for length in range(60)]
    assert edus(" ".join(units), "en", edu_model=model) == units


def test_each_language_can_have_its_own_model(model):
    assert edus("Word cut.", "fr", edu_model=f"it=none, fr={model}") == ["Word", "cut."]
    assert edus("Word cut.", "de", edu_model=f"fr={model}") == ["Word cut."]


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["LABEL_0", "LABEL_1"], ["Word", "cut, word."]),
        (["_", "BeginSeg=Yes"], ["Word", "cut, word."]),
        (["Seg=O", "Seg=B-seg"], ["Word", "cut, word."]),
        (["O", "EDU_END"], ["Word cut,", "word."]),
    ],
)
def test_the_usual_label_schemes_are_understood(tmp_path, labels, expected):
    assert edus("Word cut, word.", "en", edu_model=save_model(tmp_path, labels)) == expected


def test_a_model_that_was_not_trained_to_label_tokens_is_refused(tmp_path):
    folder = save_model(tmp_path, ["O", "B"], with_classifier=False)
    with pytest.raises(InputError, match="not an EDU segmenter"):
        edus("Word.", "en", edu_model=folder)


def test_a_model_without_its_tokenizer_is_refused(tmp_path):
    folder = save_model(tmp_path, ["O", "B"])
    for file in tmp_path.glob("tokenizer*"):
        file.unlink()
    with pytest.raises(InputError, match="lacks its tokenizer"):
        edus("Word.", "en", edu_model=folder)


def test_code_that_comes_with_a_model_is_never_run(tmp_path):
    trace = tmp_path / "ran"
    (tmp_path / "own.py").write_text(f"open({str(trace)!r}, 'w').close()")
    classes = {"AutoConfig": "own.Config", "AutoModelForTokenClassification": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(InputError, match="could not be loaded"):
        edus("Word.", "en", edu_model=str(tmp_path))
    assert not trace.exists()
