"""The providers' own client libraries behind pydantic-ai, and their failures in plain words."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
from pydantic_ai import exceptions
from pydantic_ai.models import Model

from embodied_ai_architect.chat.endpoint import OFFLINE, Endpoint, ModelError, without_keys

_RETRIES = 2
_PLAIN_HEADERS = ("host", "accept", "accept-encoding", "content-type", "content-length", "anthropic-version")
_ADVICE: dict[type[Exception], str] = {
    exceptions.ModelRateLimitError: "is rate limited. Try again in a while",
    exceptions.ModelTimeoutError: "timed out. --timeout allows it longer",
    exceptions.ModelConnectionError: "cannot be reached",
    exceptions.ModelAuthenticationError: "refused the key in {key_variable}",
    exceptions.ModelContextWindowExceededError: "has run out of context. Start a new conversation",
    exceptions.UsageLimitExceeded: "kept calling tools without coming to an answer",
    exceptions.UnexpectedModelBehavior: "gave no usable reply",
}


@asynccontextmanager
async def connected(endpoint: Endpoint, timeout_s: float) -> AsyncIterator[Model]:
    """The model, for the length of one turn."""

    async def only_own_headers(request: httpx2.Request) -> None:
        """The libraries add an organization and headers from the environment, meant for their own service."""
        for name in [name for name in request.headers if name not in _PLAIN_HEADERS]:
            del request.headers[name]
        if endpoint.provider == "anthropic":
            request.headers["x-api-key"] = endpoint.key
        else:
            request.headers["authorization"] = f"Bearer {endpoint.key}"

    # A redirect would carry the key elsewhere, and a proxy could read it from plain HTTP.
    async with httpx2.AsyncClient(
        follow_redirects=False,
        trust_env=not (endpoint.base_url or "").lower().startswith("http:"),
        event_hooks={"request": [only_own_headers] if endpoint.base_url else []},
        timeout=timeout_s,
    ) as http:
        try:
            yield (_anthropic if endpoint.provider == "anthropic" else _openai)(endpoint, http, timeout_s)
        except exceptions.AgentRunError as error:
            advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "failed")
            message = f"{endpoint} {advice.format(key_variable=endpoint.key_variable)}."
            raise ModelError(f"{message} ({without_keys(error.message):.300})\n{OFFLINE}") from None


def _anthropic(endpoint: Endpoint, http: httpx2.AsyncClient, timeout_s: float) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(
        api_key=endpoint.key,
        base_url=endpoint.base_url,
        http_client=http,
        timeout=timeout_s,
        max_retries=_RETRIES,
        open_telemetry=False,
    )
    return AnthropicModel(endpoint.model, provider=AnthropicProvider(anthropic_client=client))


def _openai(endpoint: Endpoint, http: httpx2.AsyncClient, timeout_s: float) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel, OpenAIResponsesModelSettings
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(
        api_key=endpoint.key,
        base_url=endpoint.base_url,
        http_client=http,
        timeout=timeout_s,
        max_retries=_RETRIES,
    )
    provider = OpenAIProvider(openai_client=client)
    model = OpenAIChatModel(endpoint.model, provider=provider)
    if model.profile.get("openai_chat_function_tools_require_reasoning_off"):
        # OpenAI's newer models take tools only through its Responses API.
        settings = OpenAIResponsesModelSettings(openai_store=False)
        return OpenAIResponsesModel(endpoint.model, provider=provider, settings=settings)
    return model
