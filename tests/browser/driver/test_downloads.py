import asyncio
from contextlib import suppress

import pytest

from browser.driver.connections import until
from browser.protocol import actions
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response

pytestmark = IN_KEPT_BROWSER

PDF = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF"


def attachment(name, body=b"ticket"):
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(body, content_type="application/octet-stream", headers=headers)


async def download(visit, name):
    visit.site.page(attachment(name), "/file")
    await visit.open("<a href=/file>Ticket</a>")
    return await visit.click("Ticket"), visit.door.tabs.downloaded[-1]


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


@pytest.mark.parametrize(
    "show",
    ["window.open(pdf); window.URL.revokeObjectURL(pdf)", "location = pdf", "frame.src = pdf"],
    ids=["in a new tab", "in the same tab", "printed in a frame"],
)
async def test_a_pdf_made_by_a_script_is_saved_and_the_page_stays(visit, show):
    await visit.open(f"""<button onclick="frame.onload = () => frame.contentWindow.print(); {show}">Ticket</button>
      <iframe id=frame hidden></iframe>
      <script>pdf = URL.createObjectURL(new Blob([`{PDF.decode()}`], {{type: 'application/pdf'}}))</script>""")
    before = len(visit.door.tabs.downloaded)
    await visit.click("Ticket")
    await until(lambda: visit.door.tabs.downloaded[before:] and len(visit.door.tabs.all) == 1, 20)
    assert [path.read_bytes() for path in visit.door.tabs.downloaded[before:]] == [PDF]
    assert await visit.text() == "Ticket"


async def test_an_endless_download_is_cut_and_both_are_told_why(visit, monkeypatch):
    async def endless(reader, writer):
        if await reader.read(1):
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Disposition: attachment\r\nContent-Type: application/zip\r\n\r\n")
            with suppress(ConnectionError):
                while True:
                    writer.write(bytes(100_000))
                    await writer.drain()
                    await asyncio.sleep(0.01)
            cut.set()

    cut, folder = asyncio.Event(), visit.needs.journal.downloads
    monkeypatch.setattr("policies.download_limits.LARGEST_FILE", 1_000_000)
    async with await asyncio.start_server(endless, "127.0.0.1") as server:
        await visit.open(f"<a href=http://shop.localhost:{server.sockets[0].getsockname()[1]}/tour>Tour</a>")
        before = set(folder.glob("*"))
        assert "larger than 1 MB" in await visit.click("Tour")
        await asyncio.wait_for(cut.wait(), 20)
    assert set(folder.glob("*")) == before
    [notice] = visit.needs.journal.read(Notice)
    assert "larger than 1 MB" in notice.text


async def test_downloads_count_together(visit, monkeypatch):
    folder = visit.needs.journal.downloads
    kept = sum(path.stat().st_size for path in folder.glob("*"))
    monkeypatch.setattr("policies.download_limits.LARGEST_TOTAL", kept + len(b"ticket"))
    await download(visit, "fits.txt")
    told, last = await download(visit, "surplus.txt")
    assert "together" in told
    assert (last.name, list(folder.glob("surplus*"))) == ("fits.txt", [])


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


async def test_a_click_waits_for_a_chooser_that_playwright_reports_late(visit):
    await visit.open("<label>Add proof <input type=file></label>")
    tabs, later = visit.door.tabs, asyncio.get_running_loop().call_later
    tabs.active.page.remove_listener("filechooser", tabs._choosing)
    tabs.active.page.once("filechooser", lambda chooser: later(0.5, tabs._choosing, chooser))
    try:
        assert "file_upload" in await visit.click("Add proof")
    finally:
        tabs.active.page.on("filechooser", tabs._choosing)


async def test_no_other_file_is_uploaded(visit, tmp_path):
    (private := tmp_path / "private.txt").write_text("mine")
    await visit.open("<label>Add proof <input id=proof type=file></label>")
    with pytest.raises(ActionError, match="Only a file"):
        await visit.do(actions.Upload(await visit.ref("Add proof"), (private,)))
    assert await visit.state("proof.files.length") == 0
