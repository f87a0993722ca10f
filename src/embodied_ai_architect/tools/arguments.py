"""The arguments that several tools take."""

from typing import Annotated

from pydantic import Field

from embodied_ai_architect.specs.kinds import Precision

_MODEL = Field(description="A network, such as yolov8n, or the path of an ONNX file.")
_HARDWARE = Field(description="A device, such as jetson-orin-nano-8gb.")

Model = Annotated[str, _MODEL]
AnyModel = Annotated[str | None, _MODEL]
Hardware = Annotated[str, _HARDWARE]
AnyHardware = Annotated[str | None, _HARDWARE]
UseCase = Annotated[str | None, Field(description="The id of a use case, which supplies tasks and limits.")]
Size = Annotated[str | int | None, Field(description="The network's input, as HxW. By default its own.")]
Format = Annotated[Precision | None, Field(description="By default the usual one.")]
Fps = Annotated[float | None, Field(gt=0, description="Frames a second that each camera needs.")]
Milliseconds = Annotated[float | None, Field(gt=0, description="The latency limit, in ms.")]
Watts = Annotated[float | None, Field(gt=0, description="The limit for the whole computer, in W.")]
Dollars = Annotated[float | None, Field(gt=0, description="The price limit, in USD.")]
