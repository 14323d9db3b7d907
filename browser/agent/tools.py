"""The agent's own tools, beside the browser's."""

from typing import Literal

from pydantic import BaseModel, Field

from browser.agent.blocks import prompt, separate_blocks, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import Claude
from browser.agent.effects import Reach, Tool
from browser.agent.planner import redraft
from browser.protocol import actions
from browser.protocol.events import Update
from browser.protocol.needs import Journal
from browser.protocol.records import FileRead, Note
from browser.protocol.vault import CardField, LoginField
from policies.budget import CHEAP_MODEL

READER_CHARACTERS = 250_000


class TakeNote(BaseModel):
    """Keep a fact that you will need later. Old screenshots and results are dropped as you work; notes stay."""

    text: str = Field(min_length=1, max_length=4000)
    file: str | None = Field(default=None, description="The file in whose picture you read it.")


class SendUpdate(BaseModel):
    """Tell the person of progress, in one sentence. They see it at once and do not reply; your turn goes on."""

    text: str = Field(min_length=1, max_length=2000)


class AskPerson(BaseModel):
    """Ask for a fact or a choice that only the person can give, and wait for the answer. Ask for everything that is
    missing at once. Never ask for a password, a card number, or leave to go ahead."""

    text: str = Field(min_length=1, max_length=2000)
    choices: list[str] = Field(default=[], max_length=12)


class FillSecret(BaseModel):
    """Type part of a saved login or card, or a private detail, into the focused field. Click the field first. You never
    see the value."""

    field: LoginField | CardField | Literal["detail", "mailed_code"]
    account: str | None = Field(default=None, description="The username, card name or person, when several are saved.")
    label: str | None = Field(default=None, description="For a detail: its label.")


class ReadForMe(BaseModel):
    """Have a reader go through the whole text of a long page and answer one question about it."""

    question: str = Field(min_length=1, max_length=2000)


class Replan(BaseModel):
    """Get a new plan for what is left, when the present one cannot work. Finished work is kept."""

    obstacle: str = Field(min_length=1, max_length=2000)


def own_tools(journal: Journal) -> list[Tool]:
    async def note(given: TakeNote, _: Reach) -> str:
        journal.write(Note(text=given.text))
        if given.file and any(read.name == given.file for read in journal.state.files_read):
            journal.write(FileRead(name=given.file, text=given.text))
        return "Noted."

    async def send_update(given: SendUpdate, _: Reach) -> str:
        journal.write(Update(text=given.text))
        return "Shown."

    async def ask_person(given: AskPerson, reach: Reach) -> str:
        await reach.ask(given.text, given.choices)
        return "Answered. The answer follows these results."

    async def fill_secret(given: FillSecret, reach: Reach) -> str:
        outcome = await reach.perform(actions.FillSecret(given.field, given.account, given.label))
        return tagged("page_content", outcome.text) or "Filled."

    return [
        Tool("note", TakeNote, note, "reads"),
        Tool("send_update", SendUpdate, send_update, "reads"),
        Tool("ask_person", AskPerson, ask_person, "asks"),
        Tool("fill_secret", FillSecret, fill_secret, "acts"),
    ]


def helping_tools(claude: Claude, briefing: Briefing) -> list[Tool]:
    """Those that call a model of their own."""

    async def read_for_me(given: ReadForMe, reach: Reach) -> str:
        page = (await reach.perform(actions.PageText(READER_CHARACTERS), given.question)).text
        content = separate_blocks(
            tagged("page_content", page), *briefing.persons_words(), tagged("question", given.question)
        )
        report = await claude.consult(prompt("reader"), content, CHEAP_MODEL)
        return tagged("page_content", report) or "The reader gave no answer. Use get_page_text or find."

    async def replan(given: Replan, _: Reach) -> str:
        if (plan := await redraft(claude, briefing, given.obstacle)) is None:
            return "The planner has no better plan. Use your own judgement, or ask the person."
        briefing.journal.write(plan)
        return briefing.plan()

    return [Tool("read_for_me", ReadForMe, read_for_me, "reads"), Tool("replan", Replan, replan, "reads")]
