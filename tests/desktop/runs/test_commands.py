import pytest

from desktop.runs.commands import CommandError, parse


@pytest.mark.parametrize(
    "line",
    [
        '{"type":"answer","run":"a","approval":1,"allow":"yes"}',
        '{"type":"answer","approval":1,"allow":true}',
        "yes",
        "[]",
    ],
)
def test_a_malformed_command_is_refused(line):
    with pytest.raises(CommandError):
        parse(line)
