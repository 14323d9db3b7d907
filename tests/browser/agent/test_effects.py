import pytest
from pydantic import BaseModel

from browser.agent.effects import Effects, Tool
from browser.protocol import actions
from browser.protocol.failures import ActionError, Declined


class Letter(BaseModel):
    """Post a letter."""

    to: str


async def test_a_tool_with_no_declared_effect_asks_first_and_is_journalled_before_it_runs(needs):
    found = []

    async def post(given, reach):
        found.append(needs.journal.state.commits.all[-1].state)
        if given.to == "nobody":
            raise ActionError("No answer.")
        return "Posted."

    effects, tool = Effects(None, needs), Tool("post", Letter, post)
    with pytest.raises(Declined):
        await effects.use(tool, {"to": "Ana"})
    assert not found and needs.person.deals[0].answers[0].value == "Ana"

    needs.person.otherwise = True
    assert (await effects.use(tool, {"to": "Ana"})).text == "Posted."
    with pytest.raises(ActionError):
        await effects.use(tool, {"to": "nobody"})
    await effects.use(tool, {"to": "Rui"})
    assert found == ["sending"] * 3
    assert [commit.state for commit in needs.journal.state.commits.all] == ["sent", "sending", "sent"]
    assert [deal.maybe_sent for deal in needs.person.deals] == [False, False, False, True]


@pytest.mark.parametrize(
    "overreach", [lambda reach: reach.perform(actions.Key("Return")), lambda reach: reach.ask("Which?", [])]
)
async def test_a_tool_that_only_reads_can_neither_press_nor_ask(needs, overreach):
    tool = Tool("peek", Letter, lambda given, reach: overreach(reach), "reads")
    with pytest.raises(ActionError, match="may not"):
        await Effects(None, needs).use(tool, {"to": "Ana"})
    assert not needs.person.deals
