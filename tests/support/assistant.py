"""The official MCP client, connected to `handrail mcp`."""

import sys
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters


@asynccontextmanager
async def assistant(env, *command):
    """Gives a function that calls a tool, and gives its structured content or its error."""

    async def call(tool, /, **arguments):
        result = await client.call_tool(tool, arguments)
        pictures = [part.data for part in result.content if part.type == "image"]
        return (
            {"error": result.content[0].text} if result.is_error else result.structured_content | {"pictures": pictures}
        )

    program, *words = command or (sys.executable, "-m", "desktop", "mcp")
    async with Client(StdioServerParameters(command=program, args=words, env=dict(env))) as client:
        yield call


def click(point):
    return {"action": "left_click", "target": {"type": "coordinate", "x": point[0], "y": point[1]}}
