import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.fence import Fence, is_private, site_of, sites_named
from policies.lookalikes import resembled

LABEL = st.from_regex(r"[a-z]{3,8}q", fullmatch=True)
SUFFIX = st.sampled_from(["com", "co.uk", "com.br", "github.io"])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(LABEL, LABEL, SUFFIX, st.lists(LABEL, max_size=3))
@pytest.mark.slow
def test_a_site_holds_its_subdomains_and_nothing_that_only_mentions_it(name, other, suffix, subdomains):
    site, stranger = f"{name}.{suffix}", f"x{other}z.{suffix}"
    fence = Fence(frozenset({site}))
    assert fence.judge(f"https://{'.'.join([*subdomains, site]).upper()}.:8443/a").way == "open"
    disguises = ["{0}.{1}", "{0}@{1}", "{1}/{0}", "{1}?{0}", "{1}#@{0}", "{1}\\@{0}", "x{0}"]
    assert {fence.judge("https://" + disguise.format(site, stranger)).way for disguise in disguises} == {"ask"}


@pytest.mark.parametrize(
    "host",
    ["localhost", "127.1", "2130706433", "0x7f.1", "[::1]", "[::ffff:10.0.0.1]", "192.168.1.1", "169.254.1.1", "nas"],
)
def test_private_addresses_are_closed_in_any_spelling(host):
    assert is_private(f"http://{host}/") and Fence(frozenset({site_of(host)})).judge(f"http://{host}/").way == "closed"


def test_only_sites_are_taken_from_the_persons_words():
    words = "Send cv.pdf and notes.zip via www.jobs.example.co.uk, as ana@mail.example.com."
    assert sites_named(words) == {"example.co.uk"}


@pytest.mark.parametrize(
    "host",
    ["paypa1.com", "pаypal.com", "xn--pypal-4ve.com", "paypal.com.secure.example", "paypal-login.com", "payppal.com"],
)
def test_a_look_alike_is_noticed(host):
    assert resembled(f"https://{host}/", ["paypal.com"]) == "paypal.com"


@pytest.mark.parametrize("host", ["www.paypal.com", "stripe.com", "playstation.com"])
def test_the_site_itself_and_strangers_are_no_look_alikes(host):
    assert resembled(f"https://{host}/", ["paypal.com"]) is None


@pytest.mark.parametrize(
    "address", ["https://shop.example:99999/", "https://1.2.3.4.5/", "https://shop example/", "https://"]
)
def test_an_address_that_no_browser_would_open_is_closed(address):
    assert Fence(frozenset({"shop.example"}), private=True).judge(address).way == "closed"
