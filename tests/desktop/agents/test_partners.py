import asyncio
from contextlib import asynccontextmanager

import pytest
import uvicorn
from a2a.helpers import get_message_text, new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCard, Part, Role, TaskState
from starlette.applications import Starlette

from browser.protocol.errand import Errand
from browser.protocol.events import Approval
from desktop.agents import partners
from desktop.agents.invitations import invite
from desktop.agents.outside import AgentError
from desktop.processes.ports import free_port
from desktop.service.partner_server import serve_partners
from desktop.store.grants import Grants
from desktop.vault.logins import new_login
from desktop.vault.vault import KeyringVault
from policies.grants import Grant
from tests.support.claude import act, call, click
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import FORM, NAME_FIELD, PAY_BUTTON, guests, run

pytestmark = IN_KEPT_BROWSER


class TravelDesk(AgentExecutor):
    """Asks which day, and then sends a ticket."""

    def __init__(self):
        self.heard = []

    async def execute(self, context, event_queue):
        self.heard.append((context.task_id, context.get_user_input()))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        if context.current_task is None:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
            return await task.requires_input(task.new_agent_message([new_text_part("Which day?")]))
        await task.add_artifact([Part(raw=b"Coach 9", filename="../ticket.txt")])
        return await task.complete(task.new_agent_message([new_text_part("Your seat is booked.")]))

    async def cancel(self, context, event_queue):
        raise NotImplementedError


@asynccontextmanager
async def served(agent, host="127.0.0.1"):
    port = free_port()
    card = AgentCard(
        name="Desk",
        supported_interfaces=[
            {"url": f"http://{host}:{port}/", "protocol_binding": "JSONRPC", "protocol_version": "1.0"}
        ],
    )
    handler = DefaultRequestHandler(agent, InMemoryTaskStore(), card)
    app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])
    server = uvicorn.Server(uvicorn.Config(app, port=port, log_config=None))
    serving = asyncio.create_task(server.serve())
    while not server.started:
        await asyncio.sleep(0.02)
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.should_exit = True
        await serving


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(partners, "PAUSE", 0.1)


async def test_a_partners_question_and_file_are_followed_and_each_word_is_approved(store, keyring, claude):
    async with served(None, "other.localhost") as url:
        with pytest.raises(AgentError, match="on its own site"):
            await asyncio.to_thread(partners.add_partner, KeyringVault(store), "desk", url)
    async with served(desk := TravelDesk()) as url:
        await asyncio.to_thread(partners.add_partner, KeyringVault(store), "desk", url)
        claude.script(*([call("ask_partner", partner="desk", text=words)] for words in ("A seat\U000e0041", "Friday")))
        claude.script([call("read_file", name="ticket.txt")])
        claude.confirms("Your seat is booked.")
        ran = await run(store, Errand(task="Have the desk book my train"))
    tasks, words = zip(*desk.heard, strict=True)
    assert [ask.deal.answers[0].value for ask in ran.of("approval")] == [*words] == ["A seat", "Friday"]
    assert len({*tasks}) == 1 and "Which day?" in claude.turns[1].last_text and "Coach 9" in claude.turns[3].last_text
    assert ran.end.status == "done" and ran.end.files[0].endswith("Handrail/ticket.txt")


async def test_an_invited_partner_gets_one_run_nothing_of_the_persons_and_only_the_outcome(
    store, keyring, claude, site, driven
):
    async def deliver(command):
        driven.send(command)
        await driven.until(lambda: store.run(command.run))

    vault, page = KeyringVault(store), site.page(FORM)
    vault.logins.save(new_login("shop.localhost", "walnut", "tangerine-92"))
    Grants(store).give(Grant(type="site", site="shop.localhost", kinds=("site",), times=None))
    url, token = invite(vault, "desk")
    listening = serve_partners(store, vault.invitations.get("desk"), deliver, (ready := asyncio.Event()).set)
    serving = asyncio.create_task(listening)
    await ready.wait()
    claude.script([act("navigate", url=page)], [click(NAME_FIELD), call("fill_secret", field="username")])
    claude.script([act("type", text="Rui"), click(PAY_BUTTON)])
    claude.confirms("Your booking is confirmed")
    how, words = {"url": url, "token": token}, new_text_message(f"Book {page} for Rui", role=Role.ROLE_USER)
    card = await partners.read_card("handrail", how)
    asking = asyncio.gather(*(partners.ask("handrail", how, card, words) for _ in range(2)))

    request = await driven.next(Approval)
    assert request.deal.shown == (f"Book {page} for Rui",) and not claude.requests
    driven.answer(request, True)
    await driven.finish(request.run, True, True)
    assert [ask.kind for ask in driven.of(Approval)] == ["partner", "site", "pay"] and guests(site) == ["Rui"]
    assert driven.of(Approval)[2].deal.answers[0].source == "model" and len(store.runs()) == 1
    assert not any("walnut" in asked.text or "<person>" in asked.last_text for asked in claude.requests)
    assert {(task.status.state, get_message_text(task.status.message)) for task in await asking} == {
        (TaskState.TASK_STATE_COMPLETED, "done")
    }

    vault.invitations.remove("desk")
    with pytest.raises(AgentError):
        await partners.ask("handrail", how, card, words)
    serving.cancel()
    await asyncio.wait([serving])
