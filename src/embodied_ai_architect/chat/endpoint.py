"""Which model to talk to, where, and with which key. A key goes only to the place that it is for."""

import os
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from embodied_ai_architect.base.errors import BranesError, InputError

OFFLINE = "These work offline: `branes check`, `branes rank`, `branes design qualify`, `branes design run`."
OWN_KEY = "BRANES_API_KEY"
_KEYS = {"anthropic": "ANTHROPIC_API_KEY", "openai": "OPENAI_API_KEY"}
_DEFAULT_MODELS = {"anthropic": "claude-sonnet-5-6", "openai": "gpt-5.5"}
_SHORTEST_KEY = 8  # anything shorter is a placeholder, and may be a common word


class ModelError(BranesError):
    """The language model cannot be used, or has failed."""


@dataclass(frozen=True)
class Endpoint:
    """Without `base_url`, the provider's own library settles the address."""

    provider: str
    model: str
    base_url: str | None
    key: str = field(repr=False)

    @classmethod
    def choose(cls, model: str | None = None, base_url: str | None = None) -> Self:
        """`model` is PROVIDER or PROVIDER:NAME. With `base_url` it may be any name that the server knows."""
        provider, _, name = (model or "").partition(":")
        if base_url:
            if provider not in _KEYS:
                provider, name = "openai", model or ""
            return cls(provider, name or "default", _checked(base_url), _key(OWN_KEY) or "none")
        if not model:
            provider = next((each for each, variable in _KEYS.items() if _key(variable)), "")
            if not provider:
                raise ModelError(
                    f"Chat needs a language model. Set {' or '.join(_KEYS.values())}, or name an "
                    f"OpenAI-compatible server with --base-url.\n{OFFLINE}"
                )
        if provider not in _KEYS:
            raise InputError(
                f"Give the model as anthropic:NAME or openai:NAME, or with --base-url: {model!r:.60}."
            )
        if not _key(_KEYS[provider]):
            raise ModelError(f"Set {_KEYS[provider]} to chat through {provider}.\n{OFFLINE}")
        return cls(provider, name or _DEFAULT_MODELS[provider], None, _key(_KEYS[provider]))

    @property
    def key_variable(self) -> str:
        """Where the key comes from."""
        return OWN_KEY if self.base_url else _KEYS[self.provider]

    def __str__(self) -> str:
        return f"{self.model} at {self.base_url or self.provider}"


def without_keys(text: str) -> str:
    """For all that is sent, stored or shown: a user may paste a key, and a server may echo one."""
    for variable in (OWN_KEY, *_KEYS.values()):
        if len(key := os.environ.get(variable, "").strip()) >= _SHORTEST_KEY:
            text = text.replace(key, f"[{variable}]")
    return text


def _key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds characters that no key has.")
    return key


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
        )
    except ValueError:
        usable = False
    if not usable:
        raise InputError("Give the server's address as in http://localhost:8080/v1.")
    if "@" in parts.netloc or parts.query:
        raise InputError(f"The server's address may hold no password or query. Put its key into {OWN_KEY}.")
    return url
