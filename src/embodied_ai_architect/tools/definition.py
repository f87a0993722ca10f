"""What a tool is: one typed function, which is its schema, its executor and its documentation."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from pydantic import BaseModel, Field, create_model
from pydantic.json_schema import GenerateJsonSchema, SkipJsonSchema

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.tools.session import Session

R_co = TypeVar("R_co", bound=Record, covariant=True)


class Brief(Record):
    """A result cut down for a model's context. `source` is the whole, for a front that draws it."""

    source: SkipJsonSchema[object] = Field(None, exclude=True, repr=False)


@dataclass(frozen=True)
class Ask(Generic[R_co]):
    """What a tool returns to get the person's yes or no. The model never sees it, so it cannot answer.

    The front calls `then` with the answer, or with None if nobody gave one.
    """

    question: str
    then: Callable[[bool | None], "R_co | Ask[R_co]"]


class _LeanSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class Tool:
    """Decorates a function. One that takes `session` has state, and runs alone; any other only reads."""

    def __init__(self, function: Callable[..., Record | Ask[Record]]) -> None:
        signature = inspect.signature(function)
        self.function = function
        self.name = function.__name__
        self.description = inspect.getdoc(function) or ""
        self.stateful = "session" in signature.parameters
        self.result: type[Record] = (*get_args(signature.return_annotation), signature.return_annotation)[0]
        fields: dict[str, Any] = {
            name: (parameter.annotation, ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in signature.parameters.items()
            if name != "session"
        }
        self.arguments: type[Record] = create_model(self.name, __base__=Record, **fields)

    @property
    def input_schema(self) -> dict[str, Any]:
        """The arguments as JSON Schema."""
        return _schema(self.arguments)

    @property
    def output_schema(self) -> dict[str, Any]:
        """The result as JSON Schema."""
        return _schema(self.result)

    def call(self, session: Session, arguments: Mapping[str, object]) -> Record | Ask[Record]:
        """Run the tool. An unknown argument is refused: a limit under a wrong name would go unchecked."""
        if unknown := [name for name in arguments if name not in self.arguments.model_fields]:
            known = ", ".join(self.arguments.model_fields)
            raise InputError(f"{self.name} has no argument {unknown[0]!r:.60}. It takes: {known}.")
        checked = dict(parse_record(self.arguments, dict(arguments), self.name))
        return self.function(session, **checked) if self.stateful else self.function(**checked)


def _schema(record: type[BaseModel]) -> dict[str, Any]:
    schema = record.model_json_schema(schema_generator=_LeanSchema)
    del schema["title"]
    return schema
