import pytest
from openpyxl import load_workbook

from browser.protocol.vault import Login
from browser.routines import replay
from browser.routines.routine import Input
from desktop.sheets.order import Order
from desktop.sheets.rows import Matching
from desktop.sheets.sheet_order import hand_over, results_path
from desktop.sheets.table import Table
from desktop.store.grants import Grants
from desktop.vault.vault import KeyringVault
from tests.support.claude import click
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import FORM, PAY_BUTTON, guests, room, run, saved
from tests.support.site import redirect

pytestmark = IN_KEPT_BROWSER

SIGN_IN = """<form method=post action=/session><label>Username <input name=user></label>
<label>Password <input type=password name=password></label><button>Sign in</button></form>"""


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(replay, "PATIENCE", 0.2)


def sheet(store, routine, *names):
    table = Table(file="guests.csv", header=("Name",), rows=[[name] for name in names], guessed=True)
    return hand_over(store, saved(store, routine), Order(table=table, matching=Matching(columns={"Full name": "Name"})))


async def test_the_rest_are_approved_at_once_a_dearer_row_asks_and_a_bad_one_stops_no_other(store, site):
    form = FORM.replace("required", "pattern='[^!]*'")
    start = site.page(lambda _: form.replace("120", "150") if len(guests(site)) == 3 else form)
    errand = sheet(store, room(start), "Ana", "=1+1", "Bad!", "Rui", "Inês")
    ran = await run(store, errand, lambda ask: ask.amount != "€150.00")
    first, rest, dearer = ran.of("approval")
    assert "Inês" in first.deal.cautions[0] and not rest.deal.cautions
    assert "up to EUR 120.00 a row and EUR 480.00 in total" in rest.summary and "over your limit" in dearer.deal.reason
    assert guests(site) == ["Ana", "=1+1", "Rui"] and "done: 3. Rows that were not sent: 2." in ran.end.summary
    assert ran.end.status == "stopped"
    assert [each.done for each in ran.of("progress")] == [0, 1, 2, 3, 4, 5] and not Grants(store).all()
    rows = list(load_workbook(results_path(store, errand.sheet)).active.iter_rows(min_row=2))
    assert [row[1].value for row in rows] == ["Done", "Done", "Not sent", "Done", "Not sent"]
    assert (rows[1][0].value, rows[1][0].data_type, rows[1][2].value) == ("=1+1", "s", "QX-4821")


async def test_being_signed_out_half_way_loses_no_row(store, site, keyring):
    await KeyringVault(store).save_login(Login(site="shop.localhost", username="ana", password="correct-horse-7781"))
    site.pages["/session"] = redirect("/")
    start = site.page(lambda _: SIGN_IN if guests(site) and not site.received("/session") else FORM)
    ran = await run(store, sheet(store, room(start), "Ana", "Rui"))
    assert guests(site) == ["Ana", "Rui"] and ran.end.status == "done"


async def test_an_input_with_no_column_is_asked_about_before_anything_is_sent(store, site):
    names = ("Mail", "City", "Diet", "Event")
    fields = "".join(f"<p><label>{name} <textarea name={name}></textarea></label>" for name in names)
    routine = room(
        site.page(FORM.replace("</form>", f"{fields}</form>")), *(Input(name=n, value="Ana's") for n in names)
    )
    table = Table(file="guests.csv", header=("Name", "Write to"), rows=[["Rui", "rui@example.org"]])
    errand = hand_over(
        store, saved(store, routine), Order(table=table, matching=Matching(columns={"Full name": "Name"}))
    )
    answers = iter(["The column “Write to”", "The saved value, “Ana's”", "Leave it empty", "Dinner", True])
    ran = await run(store, errand, lambda _: next(answers))
    assert [name in ask.text for name, ask in zip(names, ran.of("question"), strict=True)] == [True] * 4
    assert [site.writes[0].form.get(name, "") for name in names] == ["rui@example.org", "Ana's", "", "Dinner"]


@pytest.mark.parametrize("allowed", [False, True])
async def test_claude_takes_over_a_stuck_row_only_if_allowed_and_knows_of_no_other_row(store, site, claude, allowed):
    start = site.page(lambda _: FORM.replace("Pay now", "Place order") if guests(site) else FORM)
    errand = sheet(store, room(start), "Zelda", "Rui", "Inês").model_copy(update={"claude_may_help": allowed})
    # For the last row it sends nothing, and claims success all the same.
    claude.script([click(PAY_BUTTON)], "Booked.", "Booked.")
    for _ in range(2):
        claude.confirms("Your booking is confirmed")
    ran = await run(store, errand)
    rows = load_workbook(results_path(store, errand.sheet)).active.iter_rows(min_row=2)
    assert [row[1].value for row in rows] == ["Done", "Done" if allowed else "Not sent", "Not sent"]
    assert guests(site) == ["Zelda", "Rui"][: 1 + allowed]
    assert bool(claude.requests) == allowed and "Zelda" not in str(claude.requests)
    assert any("Claude filled it in" in "".join(ask.deal.cautions) for ask in ran.of("approval")) == allowed
