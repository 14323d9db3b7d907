import errno
import os
import sys

import pytest

from desktop.store.files import write_whole

fcntl = pytest.importorskip("fcntl")
FULL = getattr(fcntl, "F_FULLFSYNC", 51)


@pytest.mark.parametrize(
    ("system", "offers_full", "way"), [("darwin", True, FULL), ("darwin", False, "fsync"), ("linux", True, "fsync")]
)
def test_the_file_and_then_its_name_are_flushed_as_far_as_the_drive_allows(
    tmp_path, monkeypatch, system, offers_full, way
):
    path, flushed = tmp_path / "order.json", []

    def flush(descriptor, how="fsync"):
        if how == FULL and not offers_full:
            raise OSError(errno.ENOTSUP, "a network drive")
        flushed.append((how, os.fstat(descriptor).st_ino, path.exists()))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(fcntl, "F_FULLFSYNC", FULL, raising=False)
        patch.setattr(fcntl, "fcntl", flush)
        patch.setattr(os, "fsync", flush)
        write_whole(path, b"whole")
    assert flushed == [(way, path.stat().st_ino, False), (way, tmp_path.stat().st_ino, True)]
    assert path.read_bytes() == b"whole"
