"""Handrail on a course, through its command line, with a model that answers at once."""

import sys
import time
from dataclasses import dataclass

from tests.benchmarks.bench import Memory, workbench
from tests.benchmarks.courses import Course, Move
from tests.benchmarks.price import Ledger
from tests.support.claude import KEY, Asked, Claude, Reply, act, click, say

UNPRUNED = "import policies.pruning; policies.pruning.MAX_PICTURES = 10**6; import desktop.__main__ as m; m.main()"


@dataclass
class Timing:
    launch: float
    """From starting the process to the first call that shows the model the page."""
    steps: list[float]
    """From each of the model's answers to its next call."""
    megabytes: float
    first_call: float
    """From starting the process to any call, which for Handrail is the planner's."""


class Script(Claude):
    """Leaves out the stand-in's checks of each request, which would cost more than the step."""

    def __init__(self, moves: list[Move]) -> None:
        super().__init__()
        self._turns = iter(moves)
        self.ledger = Ledger()
        self.first_call = 0.0
        self.called: list[float] = []
        self.answered: list[float] = []

    def reply(self, path: str, asked: Asked) -> Reply:
        self.first_call = self.first_call or time.time()
        if asked.role == "driver":
            self.called.append(time.time())
        self.ledger.add(asked)
        if asked.role != "driver":
            return super().reply(path, asked)
        if (move := next(self._turns, None)) is None:
            return Reply([say("That is all.")])
        typing = [act("type", text=move.text)] if move.text else []
        return Reply([say("I will go on to the next part of the page."), click(move.point), *typing])

    def message(self, reply: Reply, asked: Asked) -> dict:
        message = super().message(reply, asked)
        if asked.role == "driver":
            self.answered.append(time.time())
        return message


def handrail_on(course: Course, pruning: bool = True) -> tuple[Timing, Ledger]:
    model = Script(course.moves)
    with workbench() as handrail, course.site:
        handrail.env |= {"HANDRAIL_API_URL": model.url, "HANDRAIL_API_KEY": KEY}
        # The data folder is made once in an installation's life, so that is not part of a launch.
        handrail.lines("runs")
        if not pruning:
            handrail.program = [sys.executable, "-c", UNPRUNED]
            model.usage = {"input_tokens": 1}  # Or a hand-off would shorten the conversation instead.
        began = time.time()
        limits = "--max-steps", 1000, "--max-cost", 1000
        run = handrail.start("run", "Look at the times", "--start", course.site.url(), *limits)
        memory = Memory(run.process)
        run.finish()
        assert course.was_run() and not run.of("approval"), f"Handrail left the course: {run.events[-2:]}\n{run.stderr}"
    model.close()
    steps = [called - answered for answered, called in zip(model.answered, model.called[1:], strict=False)]
    return Timing(model.called[0] - began, steps, memory.megabytes, model.first_call - began), model.ledger
