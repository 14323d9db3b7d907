"""Claude's tool for asking another agent."""

import json
from collections.abc import Mapping, Sequence

from a2a.helpers import get_data_parts, new_text_message
from a2a.types import AgentCard, Message, Part, Role, Task, TaskState
from pydantic import BaseModel, Field

from browser.agent.blocks import tagged
from browser.agent.effects import Reach, Result, Tool
from browser.driver.downloads import claim
from browser.guard.door import Door
from browser.protocol.events import Update
from browser.protocol.failures import ActionError
from browser.protocol.records import Replied
from browser.protocol.vault import VaultError
from desktop.agents import partners
from desktop.agents.outside import AgentError
from desktop.runs.job import Job
from desktop.vault.connections import Described
from desktop.vault.system import off_loop
from policies.deal import Deal, Entry
from policies.file_names import safe_name
from policies.invisible import painted
from policies.messages import message

LONGEST_ANSWER, MOST_FILES, LARGEST_FILE = 20_000, 10, 20 * 1024 * 1024
ENDINGS = {
    TaskState.TASK_STATE_COMPLETED: "It has finished.",
    TaskState.TASK_STATE_INPUT_REQUIRED: "It has a question. Answer with ask_partner, if the person would want that.",
    **dict.fromkeys(partners.UNDER_WAY, "It is still working, and Handrail has stopped waiting. Do not ask again."),
}


class AskPartner(BaseModel):
    """Send words to another agent that the person has added, and get its reply. Handrail first shows them the words."""

    partner: str
    text: str = Field(min_length=1, max_length=10_000)


class PartnerTool:
    def __init__(self, job: Job, door: Door, known: Sequence[Described]) -> None:
        self._job, self._door, self._journal = job, door, job.needs.journal
        self._known = {partner.name: partner for partner in known}
        self._reached: dict[str, tuple[Mapping[str, str], AgentCard]] = {}
        self._asking: dict[str, Task] = {}

    def contents(self) -> str:
        return tagged("page_content", *(f"Partner “{each.name}”: {each.about}" for each in self._known.values()))

    def tools(self) -> list[Tool]:
        return [Tool("ask_partner", AskPartner, self._ask, deal=self._deal)]

    async def _deal(self, given: AskPartner) -> Deal:
        if (partner := self._known.get(given.partner)) is None:
            raise ActionError(f"The partners are: {', '.join(self._known)}.")
        try:
            how = await off_loop(lambda: self._job.vault.partners.secrets(partner))
            self._reached[partner.name] = how, await partners.read_card(partner.name, how)
        except (AgentError, VaultError) as error:
            raise ActionError(f"Nothing was sent. {error}") from None
        return Deal(
            kind="partner",
            site=partner.name,
            summary=message("Send these words to the agent {name}", name=partner.name),
            reason=message("They leave this computer, and the agent may act on them."),
            answers=(Entry(label=message("Message"), value=painted(given.text), source="model"),),
        )

    async def _ask(self, given: AskPartner, _: Reach) -> Result:
        name = given.partner
        task = self._asking.pop(name, Task())
        words = new_text_message(
            painted(given.text), context_id=task.context_id or None, task_id=task.id or None, role=Role.ROLE_USER
        )
        self._journal.write(Update(text=message("Waiting for the agent {name}.", name=name)))
        try:
            reply = await partners.ask(name, *self._reached[name], words)
        except AgentError as error:
            raise ActionError(f"{error} It may have had the words, so do not send them again.") from None
        if isinstance(reply, Message):
            parts, state = [*reply.parts], TaskState.TASK_STATE_COMPLETED
        else:
            parts, state = (
                [*(part for each in reply.artifacts for part in each.parts), *reply.status.message.parts],
                reply.status.state,
            )
            self._asking |= {name: reply} if state == TaskState.TASK_STATE_INPUT_REQUIRED else {}
        files = [part for part in parts if part.HasField("raw")]
        said = [
            *(part.text or part.url for part in parts),
            *map(json.dumps, get_data_parts(parts)),
            *map(self._keep, files[:MOST_FILES]),
        ]
        text = self._door.clean("\n".join(filter(None, said))[: 2 * LONGEST_ANSWER])[:LONGEST_ANSWER]
        self._journal.write(Replied(text=text[:4000] if state == TaskState.TASK_STATE_COMPLETED else ""))
        ending = tagged("handrail", ENDINGS.get(state, "It did not do it."))
        return Result(f"{tagged('page_content', text)}\n{ending}", failed=state not in ENDINGS)

    def _keep(self, part: Part) -> str:
        if len(part.raw) > LARGEST_FILE:
            return "(A file of over 20 MB was left out.)"
        (path := claim(self._journal.downloads, safe_name(part.filename))).write_bytes(part.raw)
        return f"(A file, for read_file: “{path.name}”)"
