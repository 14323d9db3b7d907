"""What the browser could send twice, or past the wire."""

import asyncio
import threading
import time

import pytest
from websockets.asyncio.server import serve

from browser.driver import request_waits, settling
from browser.protocol import actions as do
from browser.protocol.failures import Declined
from browser.protocol.needs import Needs
from tests.support.browsing import HERE, PAY_BY_FORM, PAY_BY_SCRIPT, door_at, press
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.runs import new_journal
from tests.support.site import THANKS, Response, redirect

pytestmark = IN_KEPT_BROWSER


async def test_a_redirect_that_keeps_the_body_is_followed_but_not_in_a_loop(site, needs, person):
    person.otherwise = True
    async with door_at(site.page(PAY_BY_FORM), needs) as door:
        site.pages["/orders"] = lambda _: redirect("/orders", 307) if len(site.writes) == 1 else THANKS
        await door.perform(do.Click(HERE), look=False)
        assert len(site.writes) == 2
        site.pages["/orders"] = redirect("/orders", 307)
        await door.open(site.url())
        await door.perform(do.Click(HERE), look=False)
    assert (len(site.writes), [commit.state for commit in needs.journal.state.commits.all]) == (5, ["sent", "sending"])


async def test_a_scripts_commit_is_waited_for_after_other_requests_would_be_given_up(site, needs, person, monkeypatch):
    for module in (request_waits, settling):
        monkeypatch.setattr(module, "SUBMIT", 0.1)
    site.pages["/orders"] = lambda _: time.sleep(3) or THANKS
    person.otherwise = True
    async with door_at(site.page(PAY_BY_SCRIPT), needs) as door:
        await door.perform(do.Click(HERE), look=False)
        assert [commit.state for commit in needs.journal.state.commits.all] == ["sent"]


async def test_a_doubt_belongs_to_the_site_until_the_person_settles_it(site, store, needs, person):
    person.otherwise, statuses = True, iter([504, 200, 200])
    site.pages["/orders"] = lambda _: Response("Answer", next(statuses))
    for _ in range(3):
        async with door_at(site.page(PAY_BY_FORM), Needs(new_journal(store), person, needs.vault)) as door:
            await door.perform(do.Click(HERE), look=False)
    assert [deal.maybe_sent for deal in person.deals] == [False, True, False]


async def test_speculation_rules_fetch_nothing(site, needs):
    fetched = threading.Event()
    site.pages["/control"] = lambda _: fetched.set() or "Here"
    rules = '{"prefetch": [{"urls": ["/one"]}], "prerender": [{"urls": ["/two"]}]}'
    page = f"<script type=speculationrules>{rules}</script><script>setTimeout(fetch, 1200, '/control')</script>"
    async with door_at(site.page(page), needs):
        assert await asyncio.to_thread(fetched.wait, 30)
    assert [request.path for request in site.requests] == ["/", "/control"]


async def test_a_message_on_a_socket_is_held_like_a_request(site, needs, person):
    heard = asyncio.Queue()

    async def listen(socket):
        async for message in socket:
            heard.put_nowait(message)

    async with serve(listen, "127.0.0.1", 0) as server:
        address = f"ws://shop.localhost:{server.sockets[0].getsockname()[1]}"
        page = f"""<script>ws = new WebSocket('{address}'); ws.onopen = () => ws.send('{{"type":"subscribe"}}')</script>
            <button onclick="ws.send('2')">Zork</button><button onclick="ws.send('take slot 4')">OK</button>"""
        person.replies = [False, True, False]
        async with door_at(site.page(page), needs) as door:
            assert await heard.get() == '{"type":"subscribe"}'
            with pytest.raises(Declined):
                await press(door, "OK")
            await press(door, "Zork")
            await press(door, "OK")
            assert [await heard.get(), await heard.get(), len(person.deals)] == ["2", "take slot 4", 2]

            worker = (
                f"ws = new WebSocket('{address}'); ws.onopen = () => ws.send('open'); onmessage = () => ws.send('take')"
            )
            start = f'<script>w = new Worker(URL.createObjectURL(new Blob(["{worker}"])))</script>'
            await door.open(site.page(f'{start}<button onclick="w.postMessage(1)">OK</button>'))
            assert await heard.get() == "open"
            with pytest.raises(Declined):
                await press(door, "OK")
    assert heard.empty() and person.deals[-1].rule == "unwatched-socket"
