"""The kind of value that rules judge and the journal stores."""

from pydantic import BaseModel, ConfigDict


class Plain(BaseModel):
    """Immutable data with a JSON form. Stored copies must stay readable, so a new field needs a default."""

    # Building every schema at import would slow the window's start.
    model_config = ConfigDict(frozen=True, defer_build=True)
