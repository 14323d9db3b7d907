from browser.routines.routine import Input
from browser.routines.sharing import without_answers
from desktop.routines.saving import errand_for, save_run
from desktop.store.routines import Routines
from desktop.vault.vault import KeyringVault
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import FORM, room, run, saved
from tests.support.stored import on_disk

pytestmark = IN_KEPT_BROWSER

FIELDS = "<label>Passport <input name=passport style='top: 100px'></label>"
FIELDS += "<label>Tax <input name=tax maxlength=11 style='top: 400px'></label>"
FIELDS += "<br><label>Expiry <input name=expiry type=date style='top: 500px'></label>"


async def test_a_routine_asks_for_what_it_lacks_and_fills_private_details_by_name(keyring, store, site, home):
    details = KeyringVault(store).people
    details.update("Me", {"Passport number": "ZX9081726", "Passport expiry": "2031-05-03"})
    details.update("Rui", {"CPF": "529.982.247-25"})
    site.pages["/orders"] = "<h1>Your booking is confirmed</h1><p>For ZX9081726 and 52998224725</p>"
    start = site.page(FORM.replace("<button", f"{FIELDS}<button"))
    routine = without_answers(room(start, Input(name="Passport"), Input(name="Tax"), Input(name="Expiry")))
    routine = routine.with_input("Passport", value="ZX9081726").with_input("Tax", value="{detail of Rui: CPF}")
    routine = routine.with_input("Expiry", value="{detail: Passport expiry}")

    ran = await run(store, errand_for(store, saved(store, routine), {}), lambda ask: ask.type == "approval" or "Eva")
    assert [ask.kind for ask in ran.of("approval")] == ["detail", "detail", "pay"] and ran.end.status == "done", ran.of(
        "question"
    )
    [order] = site.received("/orders")
    assert order.form == {"guest": "Eva", "passport": "ZX9081726", "tax": "52998224725", "expiry": "2031-05-03"}
    assert "(Rui: CPF)" in str(ran.of("approval")[-1].deal.answers)

    again = save_run(store, ran.end.run, "Again")
    assert [given.value for given in again.inputs[:3]] == ["Eva", "{detail: Passport number}", "{detail of Rui: CPF}"]
    Routines(store).remove("Room")
    assert b"ZX9081726" not in on_disk(home) and b"2998224" not in on_disk(home)
