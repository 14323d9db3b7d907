"""Serves the tools over MCP, on standard input and output."""

import json
from importlib.metadata import version

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from browser.protocol.failures import RunError
from desktop.assistant.errands import Answer, Errands
from desktop.assistant.tools import INSTRUCTIONS, TOOLS
from desktop.runs.commands import CommandError
from desktop.store.store import Store

ONLY_READ = ("wait", "list_routines")


async def serve(store: Store, terminal_answers: bool) -> None:
    errands = Errands(store, terminal_answers)

    async def list_tools(_context: object, _page: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[*map(_declared, TOOLS)])

    async def call_tool(_context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            if call.name not in TOOLS:
                raise CommandError("There is no such tool.")
            return _result(await errands.answer(TOOLS[call.name].model_validate(call.arguments or {})))
        except ValidationError as error:
            words = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        except (CommandError, RunError) as error:
            words = str(error)
        return types.CallToolResult(content=[types.TextContent(type="text", text=words)], is_error=True)

    server = Server(
        "handrail",
        version=version("handrail"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


def _declared(name: str) -> types.Tool:
    schema = TOOLS[name].model_json_schema()
    hints = types.ToolAnnotations(read_only_hint=name in ONLY_READ)
    return types.Tool(name=name, description=schema.pop("description"), input_schema=schema, annotations=hints)


def _result(answer: Answer) -> types.CallToolResult:
    """Some clients show their model only the content, and others only the structured content."""
    facts, shown = answer
    words = "\n".join(shown.texts)
    content: list[types.ContentBlock] = [
        types.TextContent(type="text", text=f"{json.dumps(facts, ensure_ascii=False)}\n{words}")
    ]
    content += [types.ImageContent(type="image", data=picture, mime_type="image/jpeg") for picture in shown.pictures]
    return types.CallToolResult(content=content, structured_content=facts | ({"results": words} if words else {}))
