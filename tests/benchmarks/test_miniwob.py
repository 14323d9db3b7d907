from tests.benchmarks import miniwob
from tests.support.claude import click
from tests.support.site import Site

TASK = """<button style="position:fixed;inset:0 auto auto 0;width:200px;height:60px" onclick="fetch('/reward?value=0.5')">
Submit</button>"""


def test_the_reward_is_the_pages_own_whatever_the_model_claims(claude):
    claude.script(click((100, 30)), "I got full marks.")
    with Site({"/miniwob/enter-time.html": TASK, "/reward": ""}) as site:
        reward, line = miniwob.attempt(site, "enter-time", seed=1, max_cost=1)
    assert reward == 0.5
    assert line.startswith("| enter-time | 0.50 | 1 | ")
