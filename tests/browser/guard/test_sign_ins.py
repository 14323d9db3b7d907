import base64

from browser.guard.sign_ins import FORGET, REMEMBER
from browser.protocol import actions as do
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from browser.protocol.vault import SignIn
from tests.support.browsing import door_at, press
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response
from tests.support.stored import on_disk

pytestmark = IN_KEPT_BROWSER

SIGN_IN = """<form method=post action=/login><label>E-mail <input type=email name=user></label>
<label>Password <input type=password name=pw></label><button>Sign in</button></form>"""


def serve(site):
    def welcome(request):
        page = f"<p>Welcome. You typed {request.form['pw']}</p><script>localStorage.token = 'hazel-token'</script>"
        return Response(page, headers={"Set-Cookie": "session=hazel-cookie; HttpOnly"})

    site.pages["/login"] = welcome
    site.pages["/account"] = "<body><script>document.body.append('Token: ' + localStorage.token)</script>"
    return site.page(SIGN_IN)


async def sign_in_by_hand(door, url):
    await door.open(url)
    await door.take_over()
    page = door.tabs.active.page
    await page.locator("[name=user]").press_sequentially("ana@mail.example")
    await page.locator("[name=pw]").press_sequentially("walnut-9")
    await page.keyboard.press("Enter")
    await page.get_by_text("Welcome").wait_for()
    await door.hand_back()


async def test_a_sign_in_lasts_to_the_next_run_and_is_loaded_only_inside_the_fence(keyring, site, needs, home):
    needs.vault.logins.add("shop.localhost", "ana", "walnut-9")
    async with door_at(serve(site), needs) as door:
        await press(door, "Password")
        await door.perform(do.FillSecret("password"), look=False)
        await press(door, "Sign in")
    assert needs.vault.sign_ins.sites() == ["shop.localhost"]
    assert b"hazel" not in on_disk(home)

    async with door_at(site.page("<p>Elsewhere</p>", "/news", "news.localhost"), needs) as door:
        assert await door.tabs.chromium.context.cookies() == []
        await door.allow(["shop.localhost"])
        await door.open(site.url("/account"))
        assert "Token: hazel-token" in (await door.read()).clear_text
    assert site.received("/account")[0].headers["Cookie"] == "session=hazel-cookie"


async def test_a_sign_in_made_by_hand_is_blanked_and_remembered_only_on_a_yes(keyring, site, needs, person, home):
    person.answers = [FORGET, REMEMBER]
    async with door_at(url := serve(site), needs) as door:
        await sign_in_by_hand(door, url)
        shown = (await door.perform(do.PageText())).text
        assert "You typed" in shown and "walnut" not in shown
        assert needs.vault.logins.all() == needs.vault.sign_ins.sites() == []

        await sign_in_by_hand(door, url)
        await sign_in_by_hand(door, url)
    [account] = needs.vault.logins.all()
    assert (account.site, account.username) == ("shop.localhost", "ana@mail.example")
    assert needs.vault.logins.get(account).password.get_secret_value() == "walnut-9"
    assert needs.vault.sign_ins.get("shop.localhost") not in (None, SignIn())
    assert len(person.questions) == 2 and b"walnut" not in on_disk(home)


async def test_with_no_keyring_the_person_is_told_that_the_sign_in_was_not_saved(site, needs, person, home):
    async with door_at(url := serve(site), needs) as door:
        await sign_in_by_hand(door, url)
    [notice] = needs.journal.read(Notice)[-1:]
    assert "was not saved" in notice.text and "keyring" in notice.text
    assert not person.questions and b"hazel" not in on_disk(home) and b"walnut" not in on_disk(home)


async def test_the_browsers_own_password_box_is_answered_once_and_only_for_the_logins_site(keyring, site, needs):
    needs.vault.logins.add("shop.localhost", "ana", "walnut-9")
    needs.vault.logins.add("old.localhost", "ana", "outdated")
    needs.vault.logins.add("outside.localhost", "ana", "walnut-9")
    right = "Basic " + base64.b64encode(b"ana:walnut-9").decode()

    def private(request):
        if request.headers["Authorization"] == right:
            others = [site.url("/private", host) for host in ("outside.localhost", "pages.shop.localhost")]
            return f"<p>Members only: {right}</p><img src={others[0]}><img src={others[1]}><iframe src={others[1]}>"
        return Response("<p>Who are you?</p>", 401, headers={"WWW-Authenticate": 'Basic realm="members"'})

    async with door_at(site.page(private, "/private"), needs, allow=("old.localhost", "new.localhost")) as door:
        shown = (await door.perform(do.PageText())).text
        assert "Members only" in shown and right not in shown
        for host, words in (("old.localhost", "did not accept"), ("new.localhost", "no login is saved")):
            try:
                told = (await door.perform(do.Navigate(site.url("/private", host)), look=False)).text
            except ActionError as error:
                told = f"{error} {door.news()}"
            assert words in told
        assert not needs.person.deals
        needs.person.replies = [True]
        await door.perform(do.Navigate(site.url("/private", "members.shop.localhost")), look=False)
        assert [deal.kind for deal in needs.person.deals] == ["login"]
    answered = [request.host for request in site.received("/private") if request.headers["Authorization"]]
    assert answered == ["shop.localhost", "old.localhost", "members.shop.localhost"]
