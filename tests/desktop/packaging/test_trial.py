import shutil
from pathlib import Path

import pytest
from mcp import MCPError

from desktop.packaging.trial.__main__ import CHECKS
from desktop.packaging.trial.installed import Installed, TrialError


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS.values())
def test_no_check_passes_a_program_that_only_fails(check, tmp_path):
    with pytest.raises(Exception) as failure:
        check(Installed(Path(shutil.which("false")), tmp_path, None))
    assert failure.errisinstance(TrialError) or failure.group_contains(MCPError)
