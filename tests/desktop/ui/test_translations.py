import ast
import re

import pytest

from browser.agent.faults import BAD_KEY, NO_MODEL, NOT_UNDERSTOOD
from browser.protocol.events import Step, Update
from desktop.language.formats import translated
from desktop.packaging.release import ROOT
from desktop.packaging.translations import PACKAGES, needed
from desktop.ui import language
from desktop.ui.errands.outcome import is_mended_in_settings
from desktop.vault.vault import NO_KEY
from policies.messages import joined, message
from tests.support.stories import DEAL, approval, begun, end


def test_no_screen_builds_its_words_where_the_translator_cannot_see_them():
    trees = {file.name: ast.parse(file.read_text()) for file in (ROOT / "desktop/ui").rglob("*.py")}
    calls = [(name, node) for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    built = [(name, call.lineno) for name, call in calls if ast.unparse(call).startswith(("tr(f'", 'tr(f"'))]
    makers = ("Text", "Line", "Badge", "Banner", "Section", "Page", "button", "field", "QCheckBox", "TickBox")
    bare = [
        (name, call.args[0].value)
        for name, call in calls
        if ast.unparse(call.func) in makers and call.args and isinstance(call.args[0], ast.Constant)
        if re.search(r"\w\w", call.args[0].value.replace("Handrail", ""))
    ]
    assert not built + bare


def test_a_run_is_shown_in_portuguese_and_stored_in_english(app, store):
    store.save_settings(language="pt_BR")
    journal = begun(store)
    journal.write(Step(n=2, action="secret", summary=message("Removed “{name}”.", name="No cards are saved.")))
    journal.write(Update(text="That card has expired."))
    journal.write(approval(DEAL.model_copy(update={"summary": joined("Open Air", message("No logins are saved."))})))
    app.open().services.show_run(end(journal, "waiting", message("The password is empty.")))
    app.until(lambda: app.dialog)
    translated = ("Pode pagar?", "Open Air Não há logins", "“No cards are saved.” foi removido", "A senha está", "US$")
    for words in (*translated, "That card has expired."):
        assert words in app.words
    assert journal.read(Step)[-1].summary == "Removed “No cards are saved.”."


@pytest.mark.parametrize("summary", [BAD_KEY, NO_MODEL, NOT_UNDERSTOOD, NO_KEY, "The site's Settings page is gone."])
def test_settings_are_offered_for_handrails_own_faults_and_not_for_a_pages_words(store, summary):
    journal = begun(store)
    end(journal, "failed", joined(summary, message("Nothing was booked, paid or sent.")))
    assert is_mended_in_settings(store.events(journal.run)[-1].summary) == ("page" not in summary)


def test_the_window_is_spared_commands_ids_and_the_word_request(qapp):
    technical = re.compile(r"handrail [a-z]|(?<!\w)--[a-z]|\{run\}|\brequests?\b")
    source = "".join(file.read_text() for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    kept_out = re.findall(r'for_terminal\(message\("([^"]+)"', source)
    shared = (each for each in needed() if any(not file.startswith("desktop/cli/") for file, _ in each.locations))
    found = {str(each.id) for each in shared if technical.search(str(each.id))}
    assert found - set(kept_out) == {"Say at what time of day, as in --at 9:00."}, "only a terminal can leave it out"
    language.speak("en")
    assert "handrail key set" in NO_KEY and translated(NO_KEY).strip().endswith("in Settings.")
