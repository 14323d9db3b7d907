"""How sentences that both the window and the terminal show are spelled."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time

from pydantic import ValidationError

from policies.deal import Money
from policies.grants import spell
from policies.schedule.spoken import DAYS


class Formats:
    """Plain English."""

    def tr(self, text: str) -> str:
        return text

    def retold(self, text: str) -> str:
        """For what the engine wrote earlier, with its values filled in."""
        return text

    def money(self, money: Money) -> str:
        return spell(money)

    def weekday(self, day: int) -> str:
        return DAYS[day].title()

    def clock(self, at: time) -> str:
        return f"{at:%H:%M}"

    def day(self, day: date) -> str:
        return f"{day:%a} {day.day} {day:%b %Y}"

    def moment(self, when: datetime) -> str:
        local = when.astimezone()
        return f"{self.day(local.date())}, {self.clock(local.time())}"


@contextmanager
def plain_refusals() -> Iterator[None]:
    """RunQueue pydantic's report into a ValueError that holds just the first complaint."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][-1]).replace("_", " ") if problem["loc"] else "value"
        raise ValueError(str(problem.get("ctx", {}).get("error", f"Check the {field}. {problem['msg']}."))) from None
