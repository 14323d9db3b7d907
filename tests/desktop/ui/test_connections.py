import json
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTabWidget

from desktop.store.schedules import Schedules
from tests.support.mail import PASSWORD


def open_tab(app, place):
    app.services.show_page("connections")
    app.settle()
    app.shown(QTabWidget)[0].setCurrentIndex(place + 1)


def test_each_connection_is_made_tested_and_removed_in_the_window(app, store, keyring, dovecot, ntfy, tmp_path):
    store.save_settings(welcomed=True)
    box = dovecot.new_mailbox()
    open_tab(app.open(), 0)
    app.press("Add a mailbox")
    app.type("E-mail address", "ana@outlook.com")
    app.read("Outlook gives no password")
    app.type("E-mail address", "ana@gmail.com")
    assert app.named("Server", QLineEdit).text() == "imap.gmail.com" and "app password" in app.words
    for name, text in (("E-mail address", box.address), ("Server", box.server), ("Password", "wrong")):
        app.type(name, text)
    app.press("Save")
    app.read("refused the password")
    app.named("Password", QLineEdit).setText(PASSWORD)
    app.press("Save")
    app.press(f"Test: {box.address}")
    app.read("It works")

    open_tab(app, 1)
    (diary := tmp_path / "diary.ics").write_text("BEGIN:VCALENDAR\nEND:VCALENDAR\n")
    app.press("Add a calendar")
    app.type("Address or file", str(diary))
    app.press("Save")
    app.until(lambda: app.named("Test: diary.ics"))
    diary.unlink()
    app.press("Test: diary.ics")
    app.read("cannot be opened")

    open_tab(app, 2)
    app.press("Pair a phone")
    app.type("Server", ntfy.url)
    app.press("Pair")
    app.read("scan this code")
    topic = app.words.partition(f"{ntfy.url}/")[2].replace("\u200b", "").split()[0]
    app.press("Done")
    app.read("This phone can only say no")
    app.press("Unpair:")
    app.press("Unpair")
    app.read("No phone is paired")
    assert topic.startswith("handrail-") and len(ntfy.messages(topic)) == 1

    open_tab(app, 3)
    app.press("Add a webhook")
    app.type("What should Handrail do?", "Order more coffee")
    app.press("Schedule it")
    app.until(lambda: "Handrail answers at that address" in app.words or app.press("Test: Order") or app.settle())

    app.services.show_page("schedules")
    app.press("New schedule")
    app.type("What should Handrail do?", "Pay the bill")
    app.choose("When", "When a mail arrives")
    app.type("From", "Bills@Water.example")
    app.press("Schedule it")
    app.read("When a mail arrives from bills@water.example")
    assert Schedules(store).all()[1].trigger.mailbox == box.address


def test_an_assistant_a_plug_and_a_partner_are_set_up_in_the_window(app, store, keyring, tmp_path):
    app.open().press("Use the assistant that I have")
    app.press("Save the extension")
    app.pick(tmp_path / "Handrail.mcpb")
    app.read("Saved as Handrail.mcpb")
    assert (
        json.loads(app.named("Lines to paste", QPlainTextEdit).toPlainText())["mcpServers"]["handrail"]["args"][-1]
        == "mcp"
    )

    open_tab(app, 4)
    app.press("Add a plug")
    app.type("Name", "crates")
    app.type("Command or address", "no-such-program")
    app.press("See its tools")
    app.read("could not be started")
    app.type("Command or address", f"node '{Path(__file__).parents[1] / 'agents/troubled_plug.js'}' log")
    app.press("See its tools")
    app.until(lambda: app.named("flood")).click()
    app.press("Accept these tools")
    app.until(lambda: app.named("Remove: crates"))
    assert app.services.vault.plugs.get("crates").read_only == ("flood",)

    open_tab(app, 5)
    app.press("Invite one")
    app.type("Name", "desk")
    app.press("Save")
    app.read("It gets none of your logins")
    app.press("Withdraw: desk")
    app.press("Withdraw")
    app.read("No partner is added")
