"""The whole story, with no window open."""

from tests.support.claude import act, call, click
from tests.support.desk import until
from tests.support.mail import PASSWORD
from tests.support.routines import FORM, NAME_FIELD, PAY_BUTTON, guests

SIGN_IN = FORM.replace("Full name", "Code").replace("Pay now", "Sign in").replace("/orders", "/enter")


def test_a_mail_starts_an_errand_that_signs_in_by_mail_and_gets_its_yes_from_the_phone(
    handrail, keyring, dovecot, ntfy, site, claude
):
    box = dovecot.new_mailbox()
    start = site.page(
        lambda _: box.deliver("desk@shop.localhost", "Your code is 482913") or SIGN_IN.replace("Total", "From")
    )
    site.page(lambda request: FORM if request.form["guest"] == "482913" else "Wrong code", "/enter")
    handrail.lines("mail", "add", "--address", box.address, "--server", box.server, input=PASSWORD)
    [phone] = handrail.lines("phone", "pair", "--server", ntfy.url, "--up-to", "€150")
    handrail.lines("schedule", "add", "Book the room for Ana Reis", "--start", start, "--mail-from", "club.localhost")
    claude.script([call("read_file", name="message.eml"), call("wait_for_mail")])
    claude.script([click(NAME_FIELD), call("fill_secret", field="mailed_code"), click(PAY_BUTTON)])
    claude.script([click(NAME_FIELD), act("type", text="Ana Reis"), click(PAY_BUTTON)])
    claude.confirms("Your booking is confirmed")

    service = handrail.start("schedule", "serve")
    box.deliver("news@club.localhost", "A sea view room is free")
    assert service.until("approval", "question", "finished")["amount"] == "€120.00"
    yes = until(lambda: ntfy.buttons(phone["topic"]), "the phone to be asked")["Yes"]
    assert not guests(site)
    ntfy.press(yes)
    ntfy.press(yes)
    assert service.until("finished")["status"] == "done"
    until(lambda: "Done" in [each["title"] for each in ntfy.messages(phone["topic"])], "the phone to be told")

    assert guests(site) == ["Ana Reis"] and box.unread() == 2
    assert "A sea view room is free" in claude.turns[1].last_text
    assert not any("482913" in asked.text for asked in claude.requests) and "Reis" not in str(
        ntfy.messages(phone["topic"])
    )
