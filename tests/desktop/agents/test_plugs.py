import asyncio
import json
from pathlib import Path

import uvicorn
from mcp.server import MCPServer

from browser.protocol.errand import Errand
from desktop.agents import plug_link, plugs
from desktop.processes.ports import free_port
from desktop.runs.kinds.plug_tools import exactly
from desktop.vault.vault import KeyringVault
from tests.support import npm
from tests.support.claude import call
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import run
from tests.support.stored import on_disk

pytestmark = IN_KEPT_BROWSER
TROUBLED = str(Path(__file__).with_name("troubled_plug.js"))


async def add(store, name, how, *read_only):
    (await asyncio.to_thread(plugs.look_at, name, how)).accept(KeyringVault(store), read_only)


def use(plug, tool, **arguments):
    return [call("use_plug", plug=plug, tool=tool, arguments=arguments)]


async def test_the_reference_filesystem_server_reads_unasked_and_writes_after_a_yes(store, keyring, claude, tmp_path):
    await asyncio.to_thread(npm.install)
    (note := tmp_path / "note.txt").write_text("Seat 14")
    server = [str(npm.MODULES / ".bin/mcp-server-filesystem"), str(tmp_path)]
    await add(store, "files", plugs.by_command(server, {}, tmp_path), "read_text_file")
    claude.script([call("find_plug_tools", query="write a file")], use("files", "read_text_file", path=str(note)))
    claude.script(use("files", "write_file", path=str(note), content="Seat\u202e 15"))
    claude.confirms("Successfully wrote")
    ran = await run(store, Errand(task="Change my seat in the note"))
    assert (
        '"tool": "write_file"' in claude.turns[1].last_text.splitlines()[1] and "Seat 14" in claude.turns[2].last_text
    )
    [ask] = ran.of("approval")
    assert (ask.kind, [each.value for each in ask.deal.answers]) == ("plug", [str(note), "Seat\\u202e 15"])
    assert note.read_text() == "Seat\u202e 15" and ran.end.status == "done"
    assert exactly({"a": [1, "é"]}) == '{"a": [1, "é"]}'


async def test_a_troubled_plug_gives_clear_errors_and_is_never_called_twice(
    store, keyring, claude, tmp_path, home, monkeypatch
):
    await run(store, Errand(task="Count the crates"))
    bare, log = json.dumps(claude.turns[0].body), tmp_path / "calls"
    claude.requests.clear()
    how = plugs.by_command(["node", TROUBLED, str(log)], {"CRATES_KEY": "walnut-4417-key"}, tmp_path)
    await add(store, "crates", how, "variables", "flood", "hang", "count_crate_195")
    monkeypatch.setattr(plug_link, "PATIENCE", 3)
    claude.script(
        *(use("crates", name) for name in ("variables", "flood", "hang", "crash", "crash", "count_crate_195"))
    )
    claude.script(lambda _: Path(f"{log}.changed").touch() or use("crates", "count_crate_195"))
    claude.confirms("Seven.")
    ran = await run(store, Errand(task="Count the crates"), lambda ask: not ask.maybe_sent)

    told = [turn.last_text for turn in claude.turns[1:8]]
    assert "CRATES_KEY" in told[0] and "walnut" not in told[0] and "HANDRAIL" not in told[0] and "DBUS" not in told[0]
    causes = "over 50,000", "in time", "do not repeat", "said no", "Seven.", "has changed"
    assert all(cause in words for cause, words in zip(causes, told[1:], strict=True))
    assert log.read_text().split() == ["variables", "flood", "hang", "crash", "count_crate_195"]
    assert "new or changed tools" in ran.of("warning")[0].text and ran.end.status != "done"
    assert (len(json.dumps(claude.turns[0].body)) - len(bare)) / 4 < 500 and b"walnut" not in on_disk(home)


async def test_a_plug_at_an_address_gets_its_token(store, keyring):
    async def guarded(scope, receive, send):
        tokens.add(dict(scope.get("headers", ())).get(b"authorization"))
        await app(scope, receive, send)

    (diary := MCPServer("diary")).add_tool(lambda: "Nothing", "today")
    app, tokens, port = diary.streamable_http_app(), set(), free_port()
    server = uvicorn.Server(uvicorn.Config(guarded, port=port, log_config=None, interface="asgi3"))
    serving = asyncio.create_task(server.serve())
    while not server.started:
        await asyncio.sleep(0.02)
    await add(store, "diary", plugs.by_address(f"127.0.0.1:{port}/mcp", "quince"))
    server.should_exit = True
    await serving
    assert [*KeyringVault(store).plugs.get("diary").tools] == ["today"] and tokens == {None, b"Bearer quince"}
