import base64

from browser.protocol import actions
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response
from tests.support.visit import HEAD

pytestmark = IN_KEPT_BROWSER

PASSWORD = "correct-horse-41"


def members_only(password):
    def respond(request):
        if request.headers["Authorization"] == "Basic " + base64.b64encode(f"ana:{password}".encode()).decode():
            return f"{HEAD}Members' area"
        return Response("Who are you?", 401, headers={"WWW-Authenticate": f'Basic realm="{request.path}"'})

    return respond


async def test_the_browsers_password_box_is_answered_from_the_vault_and_only_once(keyring, visit):
    visit.site.pages |= {"/a/": members_only(PASSWORD), "/b/": members_only("another")}
    assert "no login is saved" in await visit.do(actions.Navigate(visit.site.url("/a/")))
    visit.needs.vault.logins.add(visit.site.url(), "ana", PASSWORD)
    await visit.do(actions.Navigate(visit.site.url("/a/")))
    assert await visit.text() == "Members' area"
    assert "did not accept" in await visit.do(actions.Navigate(visit.site.url("/b/")))
    assert sum("Authorization" in request.headers for request in visit.site.received("/b/")) == 1
