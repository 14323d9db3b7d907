"""A real ntfy server, and what its app would show and send."""

import json

import httpx2

from tests.support import machine
from tests.support.servers import Server


class Ntfy(Server):
    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def command(self):
        (settings := self.folder / "server.yml").write_text("visitor-request-limit-exempt-hosts: 127.0.0.1")
        return [machine.ntfy(), "serve", "-c", settings, "--listen-http", f"127.0.0.1:{self.port}"]

    def messages(self, topic):
        return [*map(json.loads, httpx2.get(f"{self.url}/{topic}/json?poll=1").text.splitlines())]

    def buttons(self, topic):
        """Those of the latest message that has any, by label."""
        asking = [message["actions"] for message in self.messages(topic) if message.get("actions")]
        return {button["label"]: button for button in asking[-1]} if asking else {}

    def press(self, button):
        httpx2.post(button["url"], content=button["body"]).raise_for_status()
