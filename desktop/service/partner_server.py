"""Takes invited partners' requests, by A2A. Each is one run, of which the partner learns only how it ended."""

import asyncio
import hashlib
import socket
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from importlib.metadata import version

import uvicorn
from a2a.helpers import new_task, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCard, SecurityScheme, TaskState
from starlette.applications import Starlette
from starlette.authentication import SimpleUser
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from browser.protocol.errand import Errand
from desktop.agents.outside import AgentError
from desktop.runs.commands import Command, CommandError, Control, Start
from desktop.store.store import Store
from desktop.vault.connections import Invitation
from desktop.vault.vault import KeyringVault
from policies.invisible import painted
from policies.messages import message

LARGEST, LONGEST, MOST_OPEN, PAUSE = 64 * 1024, 4000, 3, 1
Deliver = Callable[[Command], Awaitable[object]]


class Requests(AgentExecutor):
    def __init__(self, store: Store, deliver: Deliver) -> None:
        self._store, self._deliver, self._starting = store, deliver, asyncio.Lock()
        self._runs: dict[str | None, str] = {}

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        assert context.task_id and context.context_id and context.message
        name, task = context.call_context.user.user_name, TaskUpdater(event_queue, context.task_id, context.context_id)
        await event_queue.enqueue_event(new_task(context.task_id, context.context_id, TaskState.TASK_STATE_WORKING))
        run = hashlib.sha256(f"partner {name} {context.message.message_id}".encode()).hexdigest()[:10]
        self._runs[context.task_id] = run
        if not await self._start(run, name, painted(context.get_user_input()).strip()):
            words = f"Send 1 to {LONGEST} characters of text, with at most {MOST_OPEN} requests open."
            return await task.reject(task.new_agent_message([new_text_part(words)]))
        while (stored := self._store.run(run)) and stored.status in ("running", "waiting", "interrupted"):
            await asyncio.sleep(PAUSE)
        status = stored.status if stored else "stopped"
        end = task.complete if status in ("done", "pending") else task.failed
        return await end(task.new_agent_message([new_text_part(status)]))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        with suppress(CommandError, KeyError):
            await self._deliver(Control(type="stop", run=self._runs[context.task_id]))
        await TaskUpdater(event_queue, context.task_id or "", context.context_id or "").cancel()

    async def _start(self, run: str, name: str, words: str) -> bool:
        async with self._starting:
            if self._store.run(run):
                return True
            invitation = KeyringVault(self._store).invitations.get(name)
            open_ones = sum(each.errand.outsider == name for each in self._store.unended_runs())
            if not (invitation and 0 < len(words) <= LONGEST and open_ones < MOST_OPEN):
                return False
            errand = Errand(task=words, outsider=name, shares=invitation.shares, limits=self._store.settings().limits)
            await self._deliver(Start(run=run, errand=errand))
            return True


async def serve_partners(store: Store, first: Invitation, deliver: Deliver, working: Callable[[], None]) -> None:
    """Until cancelled, for every invitation that has the address of `first`."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        """The SDK enforces none of what a card declares."""
        headers = Headers(scope=scope)
        here = (each for each in KeyringVault(store).invitations.all() if each.url == first.url)
        invited = next((each for each in here if each.admits(headers.get("authorization", ""))), None)
        length = headers.get("content-length", "0")
        if invited is None or "origin" in headers:
            await Response(status_code=401)(scope, receive, send)
        elif "transfer-encoding" in headers or int(length) > LARGEST:
            await Response(status_code=413)(scope, receive, send)
        else:
            await app({**scope, "user": SimpleUser(invited.name)}, receive, send)

    handler = DefaultRequestHandler(Requests(store, deliver), InMemoryTaskStore(), card := _card(first.url))
    app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])
    server = uvicorn.Server(uvicorn.Config(guarded, lifespan="off", ws="none", log_config=None, interface="asgi3"))
    server.capture_signals = nullcontext  # type: ignore[method-assign, assignment]
    try:
        listener = socket.create_server((first.host, first.port))
    except OSError:
        raise AgentError(message("Another program uses the port {port}.", port=str(first.port))) from None
    with listener:
        working()
        try:
            await server.serve([listener])
        finally:
            for each in server.servers:
                each.close()


def _card(url: str) -> AgentCard:
    about = "Runs an errand on web sites for one person, who accepts it first. The reply is only how it ended."
    return AgentCard(
        name="Handrail",
        description=about,
        version=version("handrail"),
        capabilities={},
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
        skills=[{"id": "errand", "name": "Errand", "description": about, "tags": ["browser"]}],
        supported_interfaces=[{"url": url, "protocol_binding": "JSONRPC", "protocol_version": "1.0"}],
        security_schemes={"token": SecurityScheme(http_auth_security_scheme={"scheme": "Bearer"})},
        security_requirements=[{"schemes": {"token": {}}}],
    )
