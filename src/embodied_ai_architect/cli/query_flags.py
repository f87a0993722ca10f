"""The workload and limit flags that `check` and `rank` share."""

import inspect
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

F = TypeVar("F", bound=Callable[..., None])

# By the name of the `Query` key that each one sets.
_FLAGS: dict[str, tuple[object, str, str]] = {
    "model": (
        list[str],
        "ID_OR_ONNX",
        "A model id or ONNX file. Repeat it for models that share the device.",
    ),
    "use_case": (str, "ID", "Take tasks and limits from a use case; other flags win."),
    "input_size": (str, "HxW", "The network's input size."),
    "streams": (int, "N", "Cameras, each running the whole pipeline."),
    "precision": (str, "P", "fp32, fp16 or int8."),
    "runtime": (str, "NAME", "Such as tensorrt or tflite."),
    "unit": (str, "UNIT", "cpu, gpu, npu or dla."),
    "mode": (str, "NAME", "The power mode; otherwise the highest."),
    "host": (str, "ID", "An accelerator's host."),
    "fps": (float, "N", "The frame rate that each stream needs."),
    "max_latency_ms": (float, "N", "From a frame in memory to its result."),
    "max_power_w": (float, "N", "For the whole computer."),
    "max_cost_usd": (float, "N", "With host or carrier."),
    "max_memory_mb": (float, "N", "With runtime and operating system."),
    "max_mass_g": (float, "N", "With carrier and heat sink."),
    "min_accuracy": (float, "POINTS", "A floor on the model's published metric, from 0 to 100."),
    "model_accuracy": (float, "POINTS", "The accuracy that you measured for your own model."),
    "ambient_c": (float, "N", "The air temperature round the computer."),
    "passive_cooling": (bool, "", "No fan is allowed."),
}


def with_query_flags(command: F) -> F:
    """Show Typer the flags in place of the command's `**query`."""
    signature = inspect.signature(command)
    flags = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[
                kind | None,  # type: ignore[operator]
                typer.Option(f"--{name.replace('_', '-')}", metavar=metavar or None, help=description),
            ],
        )
        for name, (kind, metavar, description) in _FLAGS.items()
    ]
    own = [
        parameter for parameter in signature.parameters.values() if parameter.kind != parameter.VAR_KEYWORD
    ]
    command.__signature__ = signature.replace(parameters=[*own, *flags])  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *flags)}
    return command
