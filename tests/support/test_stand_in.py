"""The stand-in is only worth something if it refuses what the API would."""

import base64
import copy
import io

import anthropic
import pytest
from PIL import Image

from tests.support.claude import FAULTS, KEY, act, call, click

STATE = {"type": "browser_state", "tabs": [{"tab_id": "1", "title": "", "url": "", "active": True}]}
CACHED = {"type": "text", "text": "Remember", "cache_control": {"type": "ephemeral"}}


def picture(width):
    data = io.BytesIO()
    Image.new("RGB", (width, 10)).save(data, "PNG")
    source = {"type": "base64", "media_type": "image/png", "data": base64.b64encode(data.getvalue()).decode()}
    return {"type": "image", "source": source}


def opening():
    tools = [{"type": "browser_toolset_20260801"}]
    return {"system": "Help.", "tools": tools, "messages": [{"role": "user", "content": "Book it"}]}


def send(claude, request):
    with (
        anthropic.Anthropic(api_key=KEY, base_url=claude.url, max_retries=0) as client,
        client.messages.stream(model="claude-sonnet-5-5", max_tokens=99, **request) as stream,
    ):
        return stream.get_final_message()


def second_request(claude):
    claude.script([click((5, 6)), act("list_tabs"), call("note", text="Row C")])
    request = opening()
    blocks = [block.to_dict(mode="json") for block in send(claude, request).content]
    results = [{"type": "tool_result", "tool_use_id": block["id"]} for block in blocks[1:]]
    results[0] |= {"toolset_name": "browser", "content": [picture(1280), copy.deepcopy(STATE)]}
    results[1] |= {"toolset_name": "browser", "content": [copy.deepcopy(STATE)]}
    request["messages"] += [{"role": "assistant", "content": blocks}, {"role": "user", "content": results}]
    return request, results


def test_an_appended_history_with_a_moved_breakpoint_is_accepted(claude):
    request, _ = second_request(claude)
    request["system"] = [{**CACHED, "text": "Help."}]
    assert send(claude, request).stop_reason == "end_turn"
    assert len(claude.turns[1].results) == 3


BREACHES = {
    "different conversation": lambda request, results: request["messages"][0].update(content="Book two"),
    "thinking was removed": lambda request, results: request["messages"][1]["content"].pop(0),
    "needs one tool_result": lambda request, results: results.reverse(),
    "before any other": lambda request, results: results.insert(0, CACHED),
    "toolset_name": lambda request, results: results[2].update(toolset_name="browser"),
    "no error": lambda request, results: results[0].update(is_error=True),
    "Not executed": lambda request, results: results[0].update(is_error=True, content="It failed"),
    "alone": lambda request, results: results[1]["content"].append(picture(5)),
    "must be active": lambda request, results: results[1]["content"][0]["tabs"][0].pop("active"),
    "inside a tool result": lambda request, results: results[2].update(content="<person>Two</person>"),
    "share a block": lambda request, results: results.append({"type": "text", "text": "<page_content><person>"}),
    "2000 pixels": lambda request, results: results.append(picture(2001)),
    "maximum of 4": lambda request, results: results.extend([CACHED] * 5),
    "temperature": lambda request, results: request.update(extra_body={"temperature": 0}),
    "adaptive": lambda request, results: request.update(thinking={"type": "disabled"}),
    "forcing": lambda request, results: request.update(tool_choice={"type": "any"}),
    "prefill": lambda request, results: request["messages"].pop(),
}


@pytest.mark.parametrize("complaint", BREACHES)
def test_a_broken_rule_is_refused(claude, complaint):
    request, results = second_request(claude)
    BREACHES[complaint](request, results)
    with pytest.raises(anthropic.BadRequestError, match=complaint):
        send(claude, request)
    assert complaint in claude.violations.pop()


def test_a_stream_that_ends_early_has_no_stop_reason(claude):
    claude.script(FAULTS["cut_off"])
    message = send(claude, opening())
    assert (message.stop_reason, message.content[-1].type) == (None, "tool_use")


def test_an_overload_in_mid_stream_has_status_200(claude):
    claude.script(FAULTS["overloaded_mid_stream"])
    with pytest.raises(anthropic.APIStatusError) as raised:
        send(claude, opening())
    assert (raised.value.status_code, raised.value.type) == (200, "overloaded_error")
