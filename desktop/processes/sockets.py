"""Lines of JSON on a socket that only this user can open. On Windows it is a named pipe."""

import asyncio
import os
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

LONGEST_LINE = 16_000_000
MOST_UNREAD = 64_000_000


class Channel:
    """One connection. Reading it gives lines, until the other side closes it or dies."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @property
    def unread(self) -> int:
        """How many bytes the other side has yet to take."""
        return self._writer.transport.get_write_buffer_size()

    def send(self, message: BaseModel) -> None:
        """Never waits. A side that has stopped reading is dropped."""
        if self.unread > MOST_UNREAD:
            self._writer.transport.abort()
        if not self._writer.is_closing():
            self._writer.write(message.model_dump_json().encode() + b"\n")

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with suppress(OSError, ValueError):
            # A line with no end is from a process that died while writing it.
            while (line := await self._reader.readline()).endswith(b"\n"):
                yield line

    def close(self) -> None:
        self._writer.close()

    async def flushed(self) -> None:
        """Closes it, and gives what was sent a moment to leave."""
        self.close()
        with suppress(OSError):
            await asyncio.wait_for(self._writer.wait_closed(), 5)


Accept = Callable[[asyncio.StreamReader, asyncio.StreamWriter], None]


@asynccontextmanager
async def listening(serve: Callable[[Channel], Awaitable[None]]) -> AsyncIterator[str]:
    """Gives the socket's name, and calls `serve` for each connection."""
    served: dict[asyncio.Task[None], Channel] = {}

    async def see_to(channel: Channel) -> None:
        with closing(channel):
            await serve(channel)

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(see_to(channel := Channel(reader, writer)))
        served[task] = channel
        task.add_done_callback(served.pop)

    try:
        async with _server(accept) as name:
            yield name
    finally:
        channels = list(served.values())
        for task in served:
            task.cancel()
        await asyncio.gather(*served, *(channel.flushed() for channel in channels), return_exceptions=True)


async def connect(name: str) -> Channel | None:
    try:
        return Channel(*await _open(name))
    except OSError:
        return None


if sys.platform == "win32":
    PIPES = "\\\\.\\pipe\\"

    @asynccontextmanager
    async def _server(accept: Accept) -> AsyncIterator[str]:
        """Other users may open a pipe only to read, and nothing is sent on one until it has been asked for."""
        name, loop = f"{PIPES}handrail-{secrets.token_hex(16)}", asyncio.get_running_loop()
        assert isinstance(loop, asyncio.ProactorEventLoop)
        [server] = await loop.start_serving_pipe(
            lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader(LONGEST_LINE), accept), name
        )
        with closing(server):
            yield name

    async def _open(name: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader(LONGEST_LINE)
        assert isinstance(loop, asyncio.ProactorEventLoop)
        transport, protocol = await loop.create_pipe_connection(lambda: asyncio.StreamReaderProtocol(reader), name)
        return reader, asyncio.StreamWriter(transport, protocol, reader, loop)

    def is_listening(name: str) -> bool:
        return name.removeprefix(PIPES) in os.listdir(PIPES)  # noqa: PTH208 - not a folder

else:

    @asynccontextmanager
    async def _server(accept: Accept) -> AsyncIterator[str]:
        """Not in the data folder, since a socket's path may be only about a hundred bytes long."""
        with TemporaryDirectory(prefix="", ignore_cleanup_errors=True) as private:
            name = str(Path(private, "socket"))
            with closing(await asyncio.start_unix_server(accept, name, limit=LONGEST_LINE)):
                yield name

    async def _open(name: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_unix_connection(_our_own(name), limit=LONGEST_LINE)

    def is_listening(name: str) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.setblocking(False)
            try:
                probe.connect(_our_own(name))
            except OSError as error:
                return isinstance(error, BlockingIOError)  # It is there, but busy.
        return True

    def _our_own(name: str) -> str:
        """After a crash, another user could make a socket of the same name."""
        if Path(name).parent.lstat().st_uid != os.getuid():
            raise PermissionError(name)
        return name
