"""The errand in which the person signs in to a site by hand."""

from browser.protocol.errand import Errand
from browser.protocol.failures import RunError
from policies.fence import is_web, site_of, web_address
from policies.messages import message


def errand_to_sign_in(address: str) -> Errand:
    if not is_web(start := web_address(address.strip())):
        raise RunError(message("That is not a web address. Write it like example.com."))
    return Errand(task=message("Sign in to {site}", site=site_of(start)), kind="sign_in", start=start)
