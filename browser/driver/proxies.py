"""Which proxy leads to an address. Every client asks here, since each library reads the settings differently."""

import ipaddress
import os
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from browser.protocol.failures import RunError
from policies.fence import host_of, is_loopback, scheme_of
from policies.messages import message

PORTS = {"http": 80, "https": 443, "socks5": 1080}
UNUSABLE = message(
    "This computer's proxy setting is not an address that Handrail can use. "
    "Ask whoever looks after the network for one such as http://proxy:8080 or socks5://proxy:1080."
)
ONLY_FOR_THE_BROWSER = message(
    "This computer gets its proxy from a set-up script (PAC) or from the desktop's settings, which only the browser "
    "can follow. Ask whoever looks after the network to put the proxy's address in HTTPS_PROXY."
)


def proxy_for(url: str) -> str | None:
    """An http, https or socks5 address with a port, or None to go directly. Raises `RunError` if it is unusable."""
    host, settings = host_of(url), getproxies()
    # macOS names its SOCKS proxy as if it spoke HTTP.
    socks = settings.get("socks") and f"socks://{settings['socks'].rpartition('://')[2]}"
    given = settings.get(scheme_of(url)) or settings.get("all") or socks
    if not given or is_loopback(host) or _is_listed(host, settings.get("no", "")) or proxy_bypass(host):
        return None
    return _spelled_out(given)


def is_socks(proxy: str | None) -> bool:
    return (proxy or "").lower().startswith("socks")


def proxy_trouble(url: str) -> str:
    """What a proxy may have to do with an address that cannot be reached, or "". It blocks."""
    if proxy := proxy_for(url):
        name = urlsplit(proxy).hostname
        return message("This computer is set to use the proxy {name}, which may be down or refusing.", name=name)
    is_exempt = is_loopback(host_of(url)) or getproxies().keys() & {"https", "all"}
    return ONLY_FOR_THE_BROWSER if not is_exempt and _is_set_for_the_browser() else ""


def as_chromium_reads_them(environment: dict[str, str]) -> dict[str, str]:
    """Chromium speaks HTTP to whatever `all_proxy` and its like name, and SOCKS only to `SOCKS_SERVER`."""
    socks = {name: value for name, value in environment.items() if _names_a_proxy(name) and is_socks(value)}
    others = {name: value for name, value in environment.items() if name not in socks}
    if not socks:
        return others
    # It takes no password.
    address = urlsplit(_spelled_out(next(iter(socks.values())))).netloc.rpartition("@")[2]
    return others | {"SOCKS_SERVER": address}


def with_only(proxy: str | None, environment: dict[str, str]) -> dict[str, str]:
    others = {name: value for name, value in environment.items() if not _names_a_proxy(name)}
    return others | ({"all_proxy": proxy} if proxy else {})


def _names_a_proxy(variable: str) -> bool:
    return variable.lower() in ("all_proxy", "http_proxy", "https_proxy")


def _spelled_out(proxy: str) -> str:
    """Desktops write socks://, and Python calls Windows' SOCKS proxy socks4 without knowing. Names are its to find."""
    with suppress(ValueError):
        parts = urlsplit(proxy.strip() if "://" in proxy else f"http://{proxy.strip()}")
        scheme = "socks5" if is_socks(parts.scheme) else parts.scheme
        if scheme in PORTS and parts.hostname:
            return f"{scheme}://{parts.netloc.rstrip(':')}" + ("" if parts.port else f":{PORTS[scheme]}")
    raise RunError(UNUSABLE)


def _is_listed(host: str, exceptions: str) -> bool:
    """The forms that desktops put in `no_proxy`, and that Python does not know."""
    for entry in map(str.strip, exceptions.lower().split(",")):
        if entry.startswith("*") and host.endswith(entry[1:]):
            return True
        with suppress(ValueError):
            if ipaddress.ip_address(host.strip("[]")) in ipaddress.ip_network(entry, strict=False):
                return True
    return False


def _is_set_for_the_browser() -> bool:
    if sys.platform == "win32":
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings"
        return "://" in _said("reg", "query", key, "/v", "AutoConfigURL")
    if sys.platform == "darwin":
        return "ProxyAutoConfigEnable : 1" in _said("scutil", "--proxy")
    if "auto_proxy" in os.environ:
        return True
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        reader = f"kreadconfig{os.environ.get('KDE_SESSION_VERSION', '6')}"
        return _said(reader, "--file", "kioslaverc", "--group", "Proxy Settings", "--key", "ProxyType") in list("123")
    return _said("gsettings", "get", "org.gnome.system.proxy", "mode") in ("'auto'", "'manual'")


def _said(*command: str) -> str:
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(command, capture_output=True, check=False, timeout=5, creationflags=no_console)
        return done.stdout.decode(errors="replace").strip()
    return ""
