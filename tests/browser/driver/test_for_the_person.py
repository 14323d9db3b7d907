"""What a site wants that only the person has: a password for the browser's own box, a proof, a link from an e-mail."""

import base64

from browser.protocol import actions
from tests.support.claude import act, call, click
from tests.support.site import Response
from tests.support.visit import HEAD, visiting

PASSWORD = "correct-horse-41"


def members_only(password):
    def respond(request):
        if request.headers["Authorization"] == "Basic " + base64.b64encode(f"ana:{password}".encode()).decode():
            return f"{HEAD}Members' area"
        return Response("Who are you?", 401, headers={"WWW-Authenticate": f'Basic realm="{request.path}"'})

    return respond


async def test_the_browsers_password_box_is_answered_from_the_vault_and_only_once(keyring, tmp_path):
    async with visiting(tmp_path) as visit:
        visit.site.pages |= {"/a/": members_only(PASSWORD), "/b/": members_only("another")}
        assert "no login is saved" in await visit.do(actions.Navigate(visit.site.url("/a/")))
        visit.needs.vault.logins.add(visit.site.url(), "ana", PASSWORD)
        await visit.do(actions.Navigate(visit.site.url("/a/")))
        assert await visit.text() == "Members' area"
        assert "did not accept" in await visit.do(actions.Navigate(visit.site.url("/b/")))
        assert sum("Authorization" in request.headers for request in visit.site.received("/b/")) == 1


def test_a_captcha_goes_to_the_person_and_their_link_opens_in_the_runs_browser(site, claude, handrail):
    check = (
        "<label style='position:fixed;top:100px;left:100px'><input type=checkbox onclick=fetch('/tick')>I'm not a robot"
    )
    start = site.page(Response(f"{HEAD}Welcome", headers={"Set-Cookie": "visit=7"}))
    link = site.page(Response(status=303, headers={"Location": site.page("Verified", "/in")}), "/l", "mail.localhost")
    claude.script(
        act("navigate", url=site.page(HEAD + check, "/check")),
        click((160, 110)),
        call("ask_person", text="Paste the link from the e-mail."),
        act("navigate", url=link),
    )
    run = handrail.start("run", "Sign me up", "--start", start)
    asked = run.until("question")
    assert "Take over" in asked["text"]
    assert len(claude.turns) == 1
    run.answer(asked, "I have done it")
    run.answer(run.until("question"), link)
    run.finish()
    assert claude.turns[2].results[0]["is_error"]
    assert not site.received("/tick")
    assert not run.of("approval")
    assert site.received("/in")[0].headers["Cookie"] == "visit=7"
