"""What a tool is, the effect that it declares, and the one place that holds it to that."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from browser.agent.blocks import Block
from browser.guard.door import Door, Outcome
from browser.guard.own_words import declined
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.records import Commit
from policies.deal import Deal, Entry
from policies.messages import message

Effect = Literal["reads", "asks", "acts", "commits"]
"""It changes nothing outside the run; it asks the person; it works the page through the door, whose gate judges each
input; or it does something that cannot be taken back."""


class Reach:
    """What a tool is handed to get at the page and the person. It refuses whatever the tool did not declare."""

    def __init__(self, effect: Effect, door: Door, needs: Needs) -> None:
        self._effect, self._door, self._person = effect, door, needs.person

    async def perform(self, action: actions.Action, reason: str = "") -> Outcome:
        if self._effect != "acts" and not isinstance(action, actions.Looking):
            raise ActionError("This tool may not act on the page.")
        return await self._door.perform(action, reason, look=isinstance(action, actions.SavePage))

    async def ask(self, text: str, choices: Sequence[str]) -> str:
        if self._effect != "asks":
            raise ActionError("This tool may not ask the person.")
        return await self._person.ask(text, choices)


class Result(NamedTuple):
    text: str
    persons_words: str = ""
    """They follow the result, since Claude would distrust them inside it."""
    picture: bytes | None = None
    failed: bool = False
    """It is an error that leaves no doubt."""


@dataclass(frozen=True)
class Tool:
    name: str
    form: type[BaseModel]
    """Its input. The docstring is what the model is told of the tool."""
    use: Callable[[Any, Reach], Awaitable[str | Result]]
    effect: Effect = "commits"
    deal: Callable[[Any], Awaitable[Deal | None]] | None = None
    """For one that commits: what the person is shown of a call, or None if this call only reads."""

    def declaration(self) -> Block:
        schema = self.form.model_json_schema()
        description = " ".join(schema.pop("description").split())
        return {"name": self.name, "description": description, "input_schema": schema}


class Effects:
    """Every call of one of the agent's own tools is made here."""

    def __init__(self, door: Door, needs: Needs) -> None:
        self._door, self._needs = door, needs

    async def use(self, tool: Tool, given: object) -> Result:
        try:
            checked = tool.form.model_validate(given)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
            raise ActionError("; ".join(problems)) from None
        deal = await tool.deal(checked) if tool.deal else _any_deal(tool, checked) if tool.effect == "commits" else None
        commit = await self._begin_commit(deal) if deal else None
        # A tool that fails leaves its commit in doubt.
        result = await tool.use(checked, Reach(tool.effect, self._door, self._needs))
        result = Result(result) if isinstance(result, str) else result
        if commit:
            self._needs.journal.write(commit.model_copy(update={"state": "sent", "refused": result.failed}))
        return result

    async def _begin_commit(self, deal: Deal) -> Commit:
        journal, person = self._needs.journal, self._needs.person
        tries = [commit for commit in journal.state.commits.maybe_sent if commit.deal.site == deal.site]
        tries += [commit for commit in journal.commits_elsewhere(deal.site) if commit.state == "sending"]
        alike = (each for each in tries if each.deal.label == deal.label)
        deal = deal.model_copy(
            update={"maybe_sent": any(each.state == "sending" or each.deal.answers == deal.answers for each in alike)}
        )
        if not (decision := await person.approve(deal)).allow:
            raise declined(decision, "The person said no, so the tool was not used. Do not try another way.")
        await person.ready()
        return journal.write(Commit(number=journal.state.commits.next_number, state="sending", deal=deal))


def _any_deal(tool: Tool, given: BaseModel) -> Deal:
    return Deal(
        kind="send",
        site=tool.name,
        label=tool.name,
        summary=message("Use the tool “{name}”", name=tool.name),
        reason=message("What this tool does may not be undone."),
        answers=tuple(Entry(label=name, value=str(value), source="model") for name, value in given),
    )
