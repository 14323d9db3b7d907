"""A real Dovecot, and mail as a provider would hand it over."""

import os
import secrets
from contextlib import contextmanager
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid, parseaddr

from imapclient import IMAPClient

from desktop.away.mailboxes import add_mailbox, new_mailbox
from desktop.vault.vault import KeyringVault
from tests.support.servers import Server

PASSWORD = "quince-41-hérisson"
SETTINGS = """
protocols = imap
listen = 127.0.0.1
ssl = no
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
default_internal_user = {user}
default_login_user = {user}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
mailbox_idle_check_interval = 1s
mail_location = maildir:{folder}/boxes/%n
passdb {{
  driver = static
  args = password={password} uid={user} gid={group} nodelay=y
}}
userdb {{
  driver = static
  args = uid={user} gid={group}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
"""


def letter(sender, text, html=False, forged=False, when=None, files=()):
    mail, domain = EmailMessage(), parseaddr(sender)[1].partition("@")[2]
    verdict = "Authentication-Results", f"mx.home.localhost; dmarc=pass header.from={domain}"
    received = "Received", f"from out.{domain} (out.{domain} [93.184.215.14]) by mx.home.localhost with ESMTPS"
    for name, value in (received, verdict) if forged else (verdict, received):
        mail[name] = value
    mail["From"], mail["Subject"], mail["Message-ID"] = sender, "Hello", make_msgid(domain="inn.localhost")
    mail["Date"] = format_datetime(when or datetime.now().astimezone())
    mail.set_content(text, subtype="html" if html else "plain")
    for name, data in dict(files).items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return bytes(mail)


class Dovecot(Server):
    def command(self):
        # Windows has neither, and collects the tests that import this.
        import grp
        import pwd

        user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        self.folder.chmod(0o755)
        (self.folder / "boxes").mkdir(exist_ok=True)
        os.chown(self.folder / "boxes", user.pw_uid, user.pw_gid)
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name, "password": PASSWORD}
        (settings := self.folder / "settings").write_text(SETTINGS.format(folder=self.folder, port=self.port, **names))
        return ["/usr/sbin/dovecot", "-F", "-c", settings]

    def new_mailbox(self):
        return Mailbox(self, f"{secrets.token_hex(4)}@home.localhost")


class Mailbox:
    def __init__(self, server, address):
        self.address, self.server, self._port = address, f"127.0.0.1:{server.port}", server.port

    def connect(self, store):
        add_mailbox(KeyringVault(store), new_mailbox(self.address, self.server), PASSWORD)
        return self

    @contextmanager
    def client(self):
        with IMAPClient("127.0.0.1", self._port, ssl=False) as client:
            client.plain_login(self.address, PASSWORD)
            yield client

    def deliver(self, sender, text, folder="INBOX", **more):
        with self.client() as client:
            client.append(folder, letter(sender, text, **more), msg_time=more.get("when"))

    def unread(self):
        with self.client() as client:
            return client.folder_status("INBOX")[b"UNSEEN"]
