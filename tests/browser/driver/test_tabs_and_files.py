import pytest

from browser.protocol import actions
from browser.protocol.failures import ActionError
from tests.support.site import Response
from tests.support.visit import HEAD

pytestmark = pytest.mark.asyncio(loop_scope="module")

PDF = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF"
LEAVING = "<script>onbeforeunload = (event) => event.preventDefault()</script>"


def attachment(name, body=b"ticket"):
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(body, content_type="application/octet-stream", headers=headers)


async def download(visit, name):
    visit.site.page(attachment(name), "/file")
    await visit.open("<a href=/file>Ticket</a>")
    return await visit.click("Ticket"), visit.door.tabs.downloaded[-1]


@pytest.mark.parametrize(("target", "how"), [("_blank", {}), ("_self", {"modifiers": "ctrl"})])
async def test_a_tab_that_opens_is_announced_and_both_can_be_read(visit, target, how):
    visit.site.page(f"{HEAD}<title>Menu</title>Soup of the day", "/menu")
    await visit.open(f"Welcome <a href=/menu target={target}>Menu</a>")
    assert "A new tab" in await visit.click("Menu", **how)
    assert "Soup of the day" in (await visit.door.look()).reading.clear_text
    first, second = await visit.door.tab_list()
    assert (second.title, second.active) == ("Menu", True)
    assert "Welcome" in (await visit.door.perform(actions.SwitchTab(first.id))).view.reading.clear_text


async def test_a_sign_in_pop_up_that_closes_itself_gives_way_to_its_opener(visit):
    visit.site.page(
        f"{HEAD}<button onclick=\"opener.postMessage('Ana', '*'); window.close()\">Use Ana</button>", "/who"
    )
    await visit.open("""<button onclick="window.open('/who', 'who', 'width=500,height=400')">Sign in</button>
      <script>onmessage = (event) => document.body.append('Hello ' + event.data)</script>""")
    await visit.click("Sign in")
    done = await visit.door.perform(actions.Click(await visit.spot("Use Ana")))
    assert "closed" in done.text
    assert "Hello Ana" in done.view.reading.clear_text
    assert len(await visit.door.tab_list()) == 1


@pytest.mark.parametrize("in_pop_up", [False, True])
async def test_the_pages_own_boxes_are_answered_and_reported(visit, in_pop_up):
    visit.site.page(f"{HEAD}Timetable", "/times")
    boxes = f"""<button onclick="alert('Closed on Mondays')">Hours</button>
      <button onclick="sure = confirm('Show more dates?')">More</button>
      <button onclick="guests = prompt('How many guests?', '2')">Guests</button> <a href=/times>Times</a>{LEAVING}"""
    visit.site.page(HEAD + boxes, "/boxes")
    await visit.open("<button onclick=\"window.open('/boxes', '', 'popup')\">Details</button>" if in_pop_up else boxes)
    if in_pop_up:
        await visit.click("Details")
    visit.person.answers = ["5"]
    assert "Closed on Mondays" in await visit.click("Hours")
    assert "the answer was OK" in await visit.click("More")
    await visit.click("Guests")
    assert await visit.state("[sure, guests]") == [True, "5"]
    assert "How many guests?" in visit.person.questions[0][0]
    assert "warned that leaving" in await visit.click("Times")
    assert await visit.text() == "Timetable"


async def test_a_pop_up_that_alerts_as_it_loads_holds_nothing_up(visit):
    visit.site.page(f"{HEAD}<script>alert('Welcome back')</script>Offers", "/offers")
    await visit.open("<button onclick=\"window.open('/offers')\">Details</button>")
    assert "Welcome back" in await visit.click("Details")
    assert await visit.text() == "Offers"


async def test_downloads_are_reported_by_name_and_never_overwrite(visit):
    told, first = await download(visit, "ticket.txt")
    _, second = await download(visit, "ticket.txt")
    assert "Downloaded" in told
    assert "ticket.txt" in told
    assert str(first.parent) not in told
    assert [path.name for path in (first, second)] == ["ticket.txt", "ticket (2).txt"]
    assert first.read_bytes() == b"ticket"


async def test_a_download_stays_in_its_folder_and_cannot_be_run(visit):
    _, path = await download(visit, "../../setup.exe")
    assert path.parent == visit.needs.journal.downloads
    assert path.name.endswith("setup.exe.download")


@pytest.mark.parametrize(
    ("password", "name"),
    [("Walnut/Quay:91?~", "backup-{}.txt"), (".Walnut%41Pier.", "{}"), ("Walnut-Dock-17", "x" * 136 + "{}.txt")],
    ids=["respelled by the browser", "trimmed and unescaped", "where the name is cut"],
)
async def test_a_password_in_a_downloads_name_reaches_neither_the_model_nor_the_disk(visit, password, name):
    visit.door.secrets.add(password)
    told, path = await download(visit, name.format(password))
    assert "Downloaded" in told
    assert "Walnut" not in told + path.name


@pytest.mark.parametrize("target", ["_self", "_blank"])
async def test_a_pdf_is_saved_with_one_request_and_the_page_stays(visit, target):
    visit.site.page(Response(PDF, content_type="application/pdf"), f"/menu{target}.pdf")
    await visit.open(f"<a href=/menu{target}.pdf target={target}>Menu</a>")
    assert f"menu{target}.pdf" in await visit.click("Menu")
    assert visit.door.tabs.downloaded[-1].read_bytes() == PDF
    assert len(visit.site.received(f"/menu{target}.pdf")) == 1
    assert await visit.text() == "Menu"


async def test_a_file_made_by_a_script_is_saved(visit):
    await visit.open("""<button onclick="Object.assign(document.createElement('a'),
      {href: window.URL.createObjectURL(new Blob(['a,b'])), download: 'rows.csv'}).click()">Show as table</button>""")
    assert "rows.csv" in await visit.click("Show as table")
    assert visit.door.tabs.downloaded[-1].read_text() == "a,b"


async def test_a_download_is_uploaded_through_a_hidden_input(visit):
    _, path = await download(visit, "proof.txt")
    await visit.open("<label>Add proof <input id=proof type=file hidden></label>")
    assert "proof.txt" in await visit.do(actions.Upload(await visit.ref("Add proof"), (path,)))
    assert await visit.state("proof.files[0].text()") == "ticket"


async def test_a_download_is_uploaded_through_a_chooser_with_no_input_on_the_page(visit):
    _, path = await download(visit, "photo.txt")
    await visit.open("""<button onclick="picker = Object.assign(document.createElement('input'), {type: 'file'});
      picker.click()">Browse</button>""")
    assert "file_upload" in await visit.click("Browse")
    await visit.do(actions.Upload(await visit.ref("Browse"), (path,)))
    assert await visit.state("picker.files[0].name") == "photo.txt"


async def test_no_other_file_is_uploaded(visit, tmp_path):
    (private := tmp_path / "private.txt").write_text("mine")
    await visit.open("<label>Add proof <input id=proof type=file></label>")
    with pytest.raises(ActionError, match="Only a file"):
        await visit.do(actions.Upload(await visit.ref("Add proof"), (private,)))
    assert await visit.state("proof.files.length") == 0
