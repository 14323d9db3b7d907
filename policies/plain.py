"""The kind of value that rules judge and the journal stores."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, computed_field, model_validator

from policies.messages import Message, restored, to_stored


class Plain(BaseModel):
    """Immutable data with a JSON form. Stored copies must stay readable, so a new field needs a default."""

    # Building every schema at import would slow the window's start.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Worded(Plain):
    """Plain data whose texts, alone or in tuples, may be messages. Its JSON has the English, and `messages` beside."""

    @computed_field(repr=False, exclude_if=lambda messages: not messages)  # type: ignore[prop-decorator]
    @property
    def messages(self) -> dict[str, Any]:
        """Ids and values by field. An item of a tuple is named like "choices.0"."""
        return {place: to_stored(text) for place, text in _texts(vars(self)).items() if isinstance(text, Message)}

    @model_validator(mode="wrap")
    @classmethod
    def _keep_messages(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """pydantic makes a plain string of every text, so the messages are put back afterwards."""
        made = validate(given)
        if not isinstance(given, dict):
            return made
        stored = given["messages"] if isinstance(given.get("messages"), dict) else {}
        fields = vars(made)
        for place, text in _texts({name: given[name] for name in fields if name in given}).items():
            if isinstance(kept := restored(text, stored[place]) if place in stored else text, Message):
                name, _, index = place.partition(".")
                old = fields[name]
                fields[name] = (*old[: int(index)], kept, *old[int(index) + 1 :]) if index else kept
        return made


def _texts(fields: dict[str, Any]) -> dict[str, str]:
    found = {}
    for name, value in fields.items():
        if isinstance(value, str):
            found[name] = value
        elif isinstance(value, tuple | list):
            found |= {f"{name}.{index}": item for index, item in enumerate(value) if isinstance(item, str)}
    return found
