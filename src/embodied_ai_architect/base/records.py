"""The base of every typed record, and the number types that its fields use."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

Positive = Annotated[float, Field(gt=0)]
NonNegative = Annotated[float, Field(ge=0)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(gt=0)]


class Record(BaseModel):
    """A frozen record that refuses unknown fields, NaN and infinity."""

    # A command uses few of the records it imports, so validators are built on first use.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed. The new values are trusted, not validated."""
        return self.model_copy(update=changes)
