"""The agent's own tools, beside the browser's."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from browser.agent.blocks import Block, prompt, sections, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import Claude
from browser.agent.memory import Note
from browser.agent.planner import redraft
from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.events import Update
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.vault import CardField, LoginField
from policies.budget import CHEAP_MODEL

READER_CHARACTERS = 250_000


class TakeNote(BaseModel):
    """Keep a fact that you will need later. Old screenshots and results are dropped as you work; notes stay."""

    text: str = Field(min_length=1, max_length=4000)


class SendUpdate(BaseModel):
    """Tell the person of progress, in one sentence. They see it at once and do not reply; your turn goes on."""

    text: str = Field(min_length=1, max_length=2000)


class AskPerson(BaseModel):
    """Ask for a fact or a choice that only the person can give, and wait for the answer. Ask for everything that is
    missing at once. Never ask for a password, a card number, or leave to go ahead."""

    text: str = Field(min_length=1, max_length=2000)
    choices: list[str] = Field(default=[], max_length=12)


class FillSecret(BaseModel):
    """Type part of a saved login or card into the focused field. Click the field first. You never see the value."""

    field: LoginField | CardField
    account: str | None = Field(default=None, description="The username or card name, when several are saved.")


class ReadForMe(BaseModel):
    """Have a reader go through the whole text of a long page and answer one question about it."""

    question: str = Field(min_length=1, max_length=2000)


class Replan(BaseModel):
    """Get a new plan for what is left, when the present one cannot work. Finished work is kept."""

    obstacle: str = Field(min_length=1, max_length=2000)


@dataclass(frozen=True)
class Tool:
    name: str
    form: type[BaseModel]
    """Its input. The docstring is what the model is told of the tool."""
    use: Callable[[Any], Awaitable[str]]
    acts: bool = False
    """Whether it changes the page, and so fails and is skipped as a browser action is."""

    def declaration(self) -> Block:
        schema = self.form.model_json_schema()
        description = " ".join(schema.pop("description").split())
        return {"name": self.name, "description": description, "input_schema": schema}

    async def run(self, given: object) -> str:
        try:
            checked = self.form.model_validate(given)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
            raise ActionError("; ".join(problems)) from None
        return await self.use(checked)


def own_tools(door: Door, needs: Needs, claude: Claude, briefing: Briefing) -> list[Tool]:
    async def note(given: TakeNote) -> str:
        needs.journal.write(Note(text=given.text))
        return "Noted."

    async def send_update(given: SendUpdate) -> str:
        needs.journal.write(Update(text=given.text))
        return "Shown."

    async def ask_person(given: AskPerson) -> str:
        return tagged("person", await needs.person.ask(given.text, given.choices))

    async def fill_secret(given: FillSecret) -> str:
        outcome = await door.perform(actions.FillSecret(given.field, given.account), look=False)
        return tagged("page_content", outcome.text) or "Filled."

    async def read_for_me(given: ReadForMe) -> str:
        page = (await door.perform(actions.PageText(READER_CHARACTERS), given.question, look=False)).text
        content = sections(tagged("page_content", page), briefing.wishes(), tagged("question", given.question))
        report = await claude.consult(prompt("reader"), content, CHEAP_MODEL)
        return tagged("page_content", report) or "The reader gave no answer. Use get_page_text or find."

    async def replan(given: Replan) -> str:
        if (plan := await redraft(claude, briefing, given.obstacle)) is None:
            return "The planner has no better plan. Use your own judgement, or ask the person."
        needs.journal.write(plan)
        return briefing.plan()

    return [
        Tool("note", TakeNote, note),
        Tool("send_update", SendUpdate, send_update),
        Tool("ask_person", AskPerson, ask_person),
        Tool("fill_secret", FillSecret, fill_secret, acts=True),
        Tool("read_for_me", ReadForMe, read_for_me),
        Tool("replan", Replan, replan),
    ]
