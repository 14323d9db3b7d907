"""Only a real window has the browser's own boxes."""

import asyncio

from browser.protocol import actions
from tests.support.papers import words_of
from tests.support.visit import visiting

PAGE = """<script>
  story = [];
  onbeforeprint = onafterprint = (event) => story.push(event.type);
  const id = new Uint8Array(16);
  const publicKey = {challenge: id, rp: {name: 'Inn'}, user: {id, name: 'ana', displayName: 'Ana'}, pubKeyCredParams: []};
  const passkey = () => navigator.credentials.create({publicKey}).then((made) => made.type, (error) => error.name);
  const state = async (name) => (await navigator.permissions.query({name})).state;
  const ask = () => Promise.all([
    passkey(),
    new Promise((done) => navigator.geolocation.getCurrentPosition(done, (error) => done(error.code))),
    Notification.requestPermission(),
    navigator.mediaDevices.getUserMedia({audio: true}).catch(() => state('microphone')),
    navigator.mediaDevices.getUserMedia({video: true}).catch(() => state('camera')),
  ]);
  function ticket() {
    const sheet = window.open();
    sheet.document.write('Seat 14');
    sheet.print();
    sheet.close();
  }
  function voucher() {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.style = 'position: absolute; width: 0; height: 0; visibility: hidden';
    frame.contentDocument.body.innerText = 'Free soup';
    frame.contentWindow.print();
  }
</script><button onclick="voucher()">Voucher</button>
<button onclick="answers = ask()">Nearby</button><button onclick="ticket()">Ticket</button>"""
AUTHENTICATOR = {"protocol": "ctap2", "transport": "internal", "automaticPresenceSimulation": True}


async def test_the_browsers_boxes_stay_shut_until_the_person_takes_over(display, tmp_path):
    async def print_dialog(shown):
        async with asyncio.timeout(30):
            while ("chrome://print" in str(await tabs.chromium.cdp.send("Target.getTargets"))) != shown:
                await asyncio.sleep(0.05)

    async with visiting(tmp_path, headed=True) as visit:
        tabs = visit.door.tabs
        await visit.open(PAGE)
        told = await visit.click("Nearby")
        assert all(what in told for what in ("passkey", "location", "notifications", "microphone", "camera"))
        assert await visit.state("answers") == ["NotAllowedError", 1, "denied", "denied", "denied"]

        assert "asked to print" in await visit.do(actions.Key("ctrl+p"))
        assert await visit.state("story") == ["beforeprint", "afterprint"]
        home = tabs.active
        await visit.click("Ticket")
        await visit.click("Voucher")
        assert [words_of(path) for path in tabs.downloaded] == ["Voucher Nearby Ticket", "Seat 14", "Free soup"]

        await visit.door.take_over()
        await home.page.evaluate("void (left = passkey())")
        assert await home.page.evaluate("state('camera')") == "prompt"
        await visit.door.hand_back()
        assert await home.page.evaluate("Promise.all([left, state('camera')])") == ["NotAllowedError", "denied"]

        await home.cdp.send("WebAuthn.enable")
        await home.cdp.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
        await visit.door.take_over()
        assert await home.page.evaluate("passkey()") == "public-key"
        await home.page.evaluate("print()")
        await print_dialog(shown=True)
        await visit.door.hand_back()
        await print_dialog(shown=False)
