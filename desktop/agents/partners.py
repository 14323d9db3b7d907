"""Asks another agent, by A2A. Whatever goes wrong with it is an `AgentError`."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import httpx2
from a2a.client import A2ACardResolver, Client, ClientConfig, create_client
from a2a.types import AgentCard, GetTaskRequest, Message, SendMessageRequest, Task, TaskState

from browser.agent.http_client import route_to
from desktop.agents.outside import AgentError, bearer, checked_address, checked_name, one_line
from desktop.vault.connections import Described
from desktop.vault.vault import KeyringVault
from policies.fence import site_of
from policies.messages import message
from policies.secret_fields import is_protected

CARD = "/.well-known/agent-card.json"
PATIENCE, TASK_SECONDS, PAUSE = 60, 300, 1
UNDER_WAY = (TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING)


def add_partner(vault: KeyringVault, name: str, url: str, token: str = "") -> Described:
    """It blocks."""
    how = {"url": checked_address(url), "token": token.strip()}
    vault.find_keyring()
    card = asyncio.run(read_card(name := checked_name(name), how))
    vault.partners.save(partner := Described(name=name, about=one_line(f"{card.name}. {card.description}")), **how)
    return partner


def try_partner(vault: KeyringVault, partner: Described) -> str:
    asyncio.run(read_card(partner.name, vault.partners.secrets(partner)))
    return message("It works: “{name}” answers.", name=partner.name)


async def read_card(name: str, how: Mapping[str, str]) -> AgentCard:
    """A card may not lead the words and the token to another site."""
    async with _reaching(name, how) as http:
        address = how["url"] if urlsplit(how["url"]).path.endswith(".json") else how["url"].rstrip("/") + CARD
        base, _, last = address.rpartition("/")
        card = await A2ACardResolver(http, base, last).get_agent_card()
    usable = [
        each for each in card.supported_interfaces if is_protected(each.url) and site_of(each.url) == site_of(address)
    ]
    if not usable:
        raise AgentError(message("The card of “{name}” gives no secure address on its own site.", name=name))
    del card.supported_interfaces[:]
    card.supported_interfaces.extend(usable)
    return card


async def ask(name: str, how: Mapping[str, str], card: AgentCard, words: Message) -> Message | Task:
    """Sends once, and follows the task until it ends, asks something or takes too long."""
    async with _reaching(name, how) as http:
        bindings = ["JSONRPC", "HTTP+JSON"]
        client = await create_client(
            card, ClientConfig(streaming=False, polling=True, httpx_client=http, supported_protocol_bindings=bindings)
        )
        [first] = [each async for each in client.send_message(SendMessageRequest(message=words))]
        return first.message if first.HasField("message") else await _follow(client, first.task, words)


async def _follow(client: Client, task: Task, sent: Message) -> Task:
    """A task that has just been given an answer may still show its question."""
    asked = task.status if sent.task_id and task.status.state == TaskState.TASK_STATE_INPUT_REQUIRED else None
    for turn in range(int(TASK_SECONDS / PAUSE)):
        if task.status.state not in UNDER_WAY and not (task.status == asked and turn < 3):
            break
        await asyncio.sleep(PAUSE)
        task = await client.get_task(GetTaskRequest(id=task.id))
    return task


@asynccontextmanager
async def _reaching(name: str, how: Mapping[str, str]) -> AsyncIterator[httpx2.AsyncClient]:
    try:
        async with (
            asyncio.timeout(TASK_SECONDS + 2 * PATIENCE),
            httpx2.AsyncClient(headers=bearer(how["token"]), timeout=PATIENCE, **route_to(how["url"])) as http,
        ):
            yield http
    except Exception:
        raise AgentError(
            message("“{name}” cannot be reached, or does not answer as an agent does.", name=name)
        ) from None
