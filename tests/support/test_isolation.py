import os
import subprocess
import sys


def test_the_keyring_is_real_and_shared_with_child_processes(keyring):
    keyring.set_password("club", "ana", "rosebud")
    script = "import keyring; print(keyring.get_password('club', 'ana'))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "rosebud"


def test_the_display_has_a_window_manager_and_a_tray(tray):
    assert os.environ["DISPLAY"] == tray.name
    assert tray.xdotool("search", "--class", "trayer")
