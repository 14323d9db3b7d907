import asyncio
import ssl
import threading
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from browser.driver import watchdog
from browser.protocol import actions
from browser.protocol.failures import ActionError
from policies.geometry import Point
from tests.support.site import THANKS, Response
from tests.support.visit import HEAD

pytestmark = pytest.mark.asyncio(loop_scope="module")

MORE = "<button onclick=\"out.innerText = 'Day ' + ++day\">Later</button><p id=out></p><script>day = 0</script>"
RESTLESS = {
    "polling": "<script>setInterval(() => fetch('/poll?at=' + Date.now()), 100)</script>",
    "a request that never ends": "<script>fetch('/never')</script>",
    "animation": """<style>@keyframes spin {to {rotate: 1turn}}</style><p id=clock></p>
      <div style="width:50px;height:50px;background:teal;animation:spin 1s infinite"></div>
      <script>(function tick() { clock.innerText = Date.now(); requestAnimationFrame(tick) })()</script>""",
}


@pytest.fixture
def self_signed(tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=shop"),
        datetime.now(UTC),
    )
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "site.pem").write_bytes(private + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "site.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://shop.localhost:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("kind", RESTLESS)
async def test_a_page_that_never_goes_quiet_is_still_worked(visit, kind):
    over = threading.Event()
    visit.site.pages |= {"/poll": "", "/never": lambda request: str(over.wait(60))}
    await visit.open(MORE + RESTLESS[kind])
    later = await visit.spot("Later")
    for day in (1, 2):
        done = await visit.door.perform(actions.Click(later))
        assert f"Day {day}" in done.view.reading.clear_text
        assert not done.text
    over.set()


@pytest.mark.parametrize(
    "script", ["", "fetch('/book', {method: 'POST'}).then(r => r.text()).then(show); return false"]
)
async def test_a_slow_submit_is_waited_for_and_sent_once(visit, script):
    visit.site.page(lambda request: time.sleep(2.5) or THANKS, "/book")
    before = len(visit.site.writes)
    await visit.open(f"""<form method=post action=/book onsubmit="{script}"><button>Book now</button></form>
      <script>show = (html) => document.body.innerHTML = html</script>""")
    done = await visit.door.perform(actions.Click(await visit.ref("Book now")))
    assert "QX-4821" in done.view.reading.clear_text
    if not script:
        with pytest.raises(ActionError, match="send the form again"):
            await visit.do(actions.Navigate("reload"))
    assert (len(visit.site.writes), len(visit.person.deals)) == (before + 1, 1)


async def test_a_waiting_room_is_never_reloaded_and_lets_us_through(visit):
    turn = threading.Event()
    visit.site.pages |= {"/turn": lambda request: Response(str(turn.is_set())), "/seats": f"{HEAD}Choose your seats"}
    await visit.open("""<h1>You are in the queue</h1><p>Do not refresh this page, or you will lose your place.</p>
      <script>setInterval(async () => { if (await (await fetch('/turn')).text() == 'True') location = '/seats' }, 300)
      </script>""")
    room = visit.door.tabs.active.url
    for again in ("reload", room):
        with pytest.raises(ActionError, match="place in the queue"):
            await visit.do(actions.Navigate(again))
    turn.set()
    await visit.site.wait_for("/seats")
    assert "Choose your seats" in (await visit.door.perform(actions.Wait(0.1))).view.reading.clear_text
    assert sum(room.endswith(request.path) for request in visit.site.requests) == 1


async def test_a_bad_certificate_is_explained_and_cannot_be_clicked_through(visit, self_signed):
    await visit.open(f"<a href={self_signed}>Times</a>")
    assert "not secure" in await visit.click("Times")
    with pytest.raises(ActionError, match="error page"):
        await visit.do(actions.Click(Point(400, 500)))
    with pytest.raises(ActionError, match="not secure"):
        await visit.do(actions.Navigate(self_signed))


async def test_a_page_that_fails_can_be_left_by_going_back(visit):
    await visit.open("Welcome")
    visit.site.page(Response(status=500), "/broken")
    with pytest.raises(ActionError, match="answered with an error"):
        await visit.do(actions.Navigate(visit.site.url("/broken")))
    await visit.do(actions.Navigate("back"))
    assert await visit.text() == "Welcome"


async def test_a_script_that_hangs_the_tab_is_stopped(visit, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 2.0)
    await visit.open(f"<button onclick='for (;;);'>Show times</button>{MORE}")
    assert "froze" in await visit.click("Show times")
    await visit.click("Later")
    assert "Day 1" in await visit.text()


async def test_a_crashed_tab_is_replaced_and_the_run_goes_on(visit):
    await visit.open(MORE)
    tab = visit.door.tabs.active
    crashing = asyncio.create_task(tab.cdp.send("Page.crash"))
    await tab.page.wait_for_event("crash")
    assert "crashed and was closed" in await visit.do(actions.Wait(0))
    await asyncio.gather(crashing, return_exceptions=True)
    await visit.do(actions.Navigate(tab.url))
    await visit.click("Later")
    assert "Day 1" in await visit.text()
