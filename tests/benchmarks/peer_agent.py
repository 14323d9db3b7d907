"""Runs inside browser-use's environment: its agent, at its defaults, with a model that answers at once."""

import asyncio
import json
import os
import re
import sys
import time
from pathlib import Path

from browser_use import Agent, BrowserProfile
from browser_use.llm.views import ChatInvokeCompletion


class Script:
    model = name = model_name = provider = "scripted"
    _verified_api_keys = True

    def __init__(self, moves):
        self.moves, self.called, self.answered = iter(moves), [], []

    async def ainvoke(self, messages, output_format=None, **_):
        self.called.append(time.time())
        step = {"evaluation_previous_goal": "Done", "memory": "", "next_goal": "Go on"}
        answer = output_format.model_validate(step | {"action": [self.action("\n".join(m.text for m in messages))]})
        self.answered.append(time.time())
        return ChatInvokeCompletion(completion=answer, usage=None)

    def action(self, page):
        if (move := next(self.moves, None)) is None:
            return {"done": {"text": "That is all.", "success": True}}
        id, _, text = move
        index = int(re.findall(rf"\[(\d+)\]<[^>]*\bid={id}\b", page)[-1])
        return {"input": {"index": index, "text": text}} if text else {"click": {"index": index}}


async def main(browser, url, moves, result):
    model = Script(json.loads(moves))
    profile = BrowserProfile(
        executable_path=browser,
        headless=True,
        viewport={"width": 1280, "height": 800},
        chromium_sandbox=os.geteuid() != 0,
        enable_default_extensions=False,
    )
    opening = [{"navigate": {"url": url, "new_tab": False}}]
    agent = Agent("Look at the times", model, browser_profile=profile, initial_actions=opening, use_judge=False)
    await agent.run(max_steps=len(json.loads(moves)) + 5)
    Path(result).write_text(json.dumps([model.called, model.answered]))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
