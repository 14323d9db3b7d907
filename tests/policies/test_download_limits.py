from policies.download_limits import MEGABYTE, objection


def test_a_file_is_limited_alone_and_with_the_others():
    assert objection(500 * MEGABYTE, 500 * MEGABYTE) == ""
    assert "larger than 500 MB" in objection(500 * MEGABYTE + 1, 0)
    assert "larger than 1000 MB together" in objection(1, 1000 * MEGABYTE)
