"""Sentence embeddings, for the `semantic` extra. The model runs on this machine."""

import os
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.base.errors import BranesError, MissingExtra
from embodied_ai_architect.base.files import home

MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("tokenizer.json", "onnx/model.onnx")
_PACKAGES = ("huggingface_hub", "onnxruntime", "tokenizers")
_MOST_TOKENS = 256  # the model's card gives this limit


class Embedder:
    """A sentence-transformer in ONNX form."""

    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        from onnxruntime import InferenceSession
        from tokenizers import Tokenizer, Truncation

        try:
            tokenizer = Tokenizer.from_file(str(folder / _FILES[0]))
            self._session = InferenceSession(str(folder / _FILES[1]), providers=["CPUExecutionProvider"])
        except Exception as error:  # neither library has a narrower base for its errors
            raise BranesError(f"The embedding model in {folder} is damaged. Delete that folder.") from error
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._passages: dict[str, NDArray[np.float32]] = {}

    def likeness(self, text: str, passages: Sequence[str]) -> list[float]:
        """The cosine between a text and each passage."""
        self._passages |= {p: self._embed(p) for p in passages if p not in self._passages}
        vector = self._embed(text)
        return [float(vector @ self._passages[passage]) for passage in passages]

    def _embed(self, text: str) -> NDArray[np.float32]:
        """The mean of the tokens' vectors, at unit length."""
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def model_folder() -> Path:
    """Where the model's files are kept. They may be copied there by hand."""
    return home() / "embeddings" / MODEL.partition("/")[2]


def load_embedder(*, download: bool) -> Embedder | None:
    """The embedder, or None if it is not on this machine and `download` does not allow fetching it."""
    folder, is_installed = model_folder(), all(map(find_spec, _PACKAGES))
    missing = [name for name in _FILES if not (folder / name).is_file()]
    if not download and (missing or not is_installed):
        return None
    if not is_installed:
        raise MissingExtra("Search by meaning", "semantic")
    for name in missing:
        _download(name, folder)
    return _embedder(folder.absolute())


@cache
def _embedder(folder: Path) -> Embedder:
    return Embedder(folder)


def _download(name: str, folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(MODEL, name, local_dir=folder, token=False)
    except OSError as error:
        raise BranesError(
            f"Cannot download {MODEL}: {str(error).splitlines()[0]} Without --semantic, search works offline."
        ) from error
