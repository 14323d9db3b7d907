import asyncio

from browser.guard.opening import open_door
from browser.protocol.errand import Errand
from browser.protocol.records import LastPage
from browser.protocol.vault import Login
from browser.routines.making import from_run
from browser.routines.replay import Replay
from browser.routines.showing import showing
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import redirect
from tests.support.stored import on_disk

pytestmark = IN_KEPT_BROWSER

PASSWORD = "correct-horse-7781"
SIGN_IN = """<h1>Sign in</h1><form method=post action=/session><p><label>Username <input name=user></label>
<p><label>Password <input type=password name=password></label><p><button>Sign in</button></form>"""
SHOWS = """<h1>What is on</h1>
<ul><li>Fado <a href=/book?show=fado>Details</a><li>Jazz <a href=/book?show=jazz>Details</a></ul>"""
BOOK = """<h1>Booking</h1><p>Total: €18.00</p><form method=post action=/orders>
<p><label>Full name <input name=guest></label>
<p><label>Tickets <select name=count><option>1<option>2<option>3</select></label>
<fieldset><legend>Seating</legend><label><input type=radio name=seat value=stage checked> Stage</label>
<label><input type=radio name=seat value=balcony> Balcony</label>
<label><input type=radio name=seat value=box> Box</label></fieldset>
<p><label><input type=checkbox name=cot> Wheelchair place</label><p><button>Pay now</button></form>"""


async def arrive(page, words):
    """A person takes a moment to read a new page."""
    await page.get_by_role("heading", name=words).wait_for()
    await asyncio.sleep(1)


async def test_what_a_person_shows_replays_with_other_values_and_no_password_is_kept(site, needs, keyring, home):
    start = site.page(SIGN_IN)
    site.pages |= {"/session": redirect("/shows"), "/shows": SHOWS, "/book": BOOK}
    await needs.vault.save_login(Login(site="shop.localhost", username="ana", password=PASSWORD))
    async with open_door(Errand(task="", start=start), needs) as door:
        await door.open(start)
        page = door.tabs.active.page
        async with showing(door, needs):
            await arrive(page, "Sign in")
            await page.get_by_label("Username").press_sequentially("ana")
            await page.get_by_label("Password").press_sequentially(PASSWORD)
            await page.keyboard.press("Enter")
            await arrive(page, "What is on")
            await page.get_by_role("link").last.click()
            await arrive(page, "Booking")
            await page.get_by_label("Full name").press_sequentially("Ana Reis")
            await page.get_by_label("Tickets").press("ArrowDown")
            for words in ("Balcony", "Wheelchair place"):
                await page.get_by_text(words).click()
                await page.locator(f"label:has-text('{words}') :checked").wait_for()
            await page.get_by_text("Pay now").click()
            await arrive(page, "Thank you")
        needs.journal.write(LastPage(text=(await door.read()).clear_text, url=""))
        routine = from_run(needs.journal, "Jazz", "", start).routine
        assert {given.name: given.value for given in routine.inputs} == {
            "Full name": "Ana Reis", "Tickets": "2", "Seating": "Balcony", "Wheelchair place": "yes",
        }  # fmt: skip
        assert [step.value for step in routine.steps if step.do == "secret"] == ["username", "password"]
        assert routine.steps[-1].commits and not needs.person.deals

        needs.person.otherwise = True
        door.start_afresh()
        values = {"Full name": "Rui Sá", "Tickets": "3", "Seating": "Box", "Wheelchair place": "no"}
        replay = Replay(door, needs, routine, values)
        await replay.open()
        await replay.steps()
        assert (await replay.ending()).status == "done"
    assert [order.form for order in site.received("/orders")] == [
        {"guest": "Ana Reis", "count": "2", "seat": "balcony", "cot": "on"},
        {"guest": "Rui Sá", "count": "3", "seat": "box"},
    ]
    assert [visit.query for visit in site.received("/book")] == [{"show": "jazz"}] * 2
    assert [sent.form["password"] for sent in site.received("/session")] == [PASSWORD] * 2
    assert len(needs.person.deals) == 1 and PASSWORD.encode() not in on_disk(home)
