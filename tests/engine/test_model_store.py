import huggingface_hub
import pytest

from engine import CallsteerError, Settings
from engine.files import replacing
from engine.model_store import ModelStore, compiled_folder, open_session
from engine.settings import MULTILINGUAL_ENCODER


def test_a_folder_is_read_and_never_downloaded_into(tmp_path):
    file = tmp_path / "owner" / "name" / "v1" / "config.json"
    with pytest.raises(CallsteerError, match=f"lacks {file}"):
        ModelStore(tmp_path).file("owner/name@v1", "config.json")
    file.parent.mkdir(parents=True)
    file.touch()
    assert ModelStore(tmp_path).file("owner/name@v1", "config.json") == file


def test_a_failed_download_is_one_sentence(tmp_path, monkeypatch):
    def offline(*_, **__):
        raise ValueError("It went wrong") from OSError("Network is unreachable. More detail\nand more")

    monkeypatch.setenv("CALLSTEER_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(
        CallsteerError, match=r"^Cannot fetch a.onnx of o/n .* \(Network is unreachable\): [^\n]+$"
    ):
        ModelStore().file("o/n", "a.onnx")


def test_a_damaged_graph_is_removed_only_if_it_can_be_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("CALLSTEER_CACHE", str(tmp_path))
    built, published = compiled_folder("a") / "graph.onnx", tmp_path / "voice.onnx"
    for path in (built, published):
        with replacing(path) as file:
            file.write(b"not a graph")
        with pytest.raises(CallsteerError, match=path.name):
            open_session(path)
    assert (built.exists(), published.exists()) == (False, True)


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "model"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("model", "old")]


def test_defaults_follow_the_language_and_pipeline_unless_given():
    german = Settings(language="de", recognizer="vosk:vosk-model-small-de-0.15")
    assert (german.encoder, german.voices, german.second_recognizer) == (MULTILINGUAL_ENCODER, (), "none")
    published = Settings(pipeline="published", nbest=2)
    assert (published.classifier, published.sanitizer, published.nbest) == ("retrieval", "model2", 2)
    with pytest.raises(ValueError, match="English only"):
        Settings(language="de")
