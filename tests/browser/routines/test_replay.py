from browser.guard.opening import open_door
from browser.protocol import actions
from browser.protocol.errand import Errand
from browser.routines.making import from_run
from browser.routines.replay import Replay
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER

PAGE = """<h1>Permit</h1><form method=post action=/orders enctype=multipart/form-data>
<p><label>Town <input name=town role=combobox aria-autocomplete=list></label><ul role=listbox id=towns></ul>
<p><label>Photo <input type=file name=photo></label><p><label>Starts <input type=date name=day></label>
<p id=late></p><p><button>Submit application</button></form><script>
const town = document.forms[0].town;
town.oninput = () => towns.replaceChildren(...["Porto, Portugal", "Faro, Portugal", "Portimão, Portugal"].map((name) =>
  Object.assign(document.createElement("li"), {role: "option", textContent: name, onclick() {
    town.value = name;
    towns.replaceChildren();
    setTimeout(() => late.innerHTML = "<label>Plate <input name=plate></label>", window.delay ?? 0);
  }})));
</script>"""


async def test_suggestions_files_dates_late_fields_and_enter_replay_with_other_values(site, needs, tmp_path):
    files = tmp_path / "ana.txt", tmp_path / "rui.txt"
    for file in files:
        file.write_text(file.stem)
    needs.person.otherwise = True
    async with open_door(Errand(task="", start=(start := site.page(PAGE)), attachments=files), needs) as door:

        async def do(action, label, *more):
            [ref] = [control.ref for control in await door.controls() if control.label == label]
            await door.perform(action(ref, *more), look=False)

        await door.open(start)
        await do(actions.SetValue, "Town", "Porto")
        await do(actions.Click, "Porto, Portugal")
        await do(actions.Upload, "Photo", files[:1])
        await do(actions.SetValue, "Starts", "2027-05-03")
        await do(actions.Click, "Plate")
        await door.perform(actions.Type("AA-11\n"), look=False)
        routine = from_run(needs.journal, "Permit", "", None).routine
        assert [given.name for given in routine.inputs] == ["Town", "Photo", "Starts", "Plate"]

        site.page(PAGE + "<script>delay = 2500</script>")
        door.start_afresh()
        values = {"Town": "Faro", "Photo": "rui.txt", "Starts": "2027-06-01", "Plate": "BB-22"}
        replay = Replay(door, needs, routine, values, files)
        await replay.open()
        await replay.steps()
    _, sent = (request.text for request in site.writes)
    assert all(value in sent for value in ("Faro, Portugal", 'filename="rui.txt"', "2027-06-01", "BB-22"))
    assert len(needs.person.deals) == 2
