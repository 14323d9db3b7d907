"""pydantic's complaints, as words for the person."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from policies.messages import message


@contextmanager
def plain_refusals() -> Iterator[None]:
    """Turns pydantic's report into a ValueError that holds just the first complaint."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][-1]).replace("_", " ") if problem["loc"] else "value"
        general = message("Check the {field}. {problem}.", field=field, problem=problem["msg"])
        raise ValueError(str(problem.get("ctx", {}).get("error", general))) from None
