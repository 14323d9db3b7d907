"""Words for the person: an id with parameters, which a front end puts into their language."""

from collections.abc import Mapping


class Message(str):
    """As a string it is the English text. Its `id` is that text with {names} where the `values` go."""

    id: str
    values: Mapping[str, object]


def message(id: str, /, **values: object) -> Message:
    """Give it a literal. A value is translated only if it is itself a `Message`."""
    made = Message(id.format(**values))
    made.id, made.values = id, values
    return made
