"""A real SMTP server on loopback, which keeps what it is sent."""

import re

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.rigs.waiting import free_port, wait_until


class Postbox:
    def __init__(self):
        self.port = free_port()
        self.mails = []
        self.refused = None
        settings = {"HOST": "127.0.0.1", "PORT": str(self.port), "USE_TLS": "off"}
        self.env = {f"ADDICAT_EMAIL_{name}": value for name, value in settings.items()}

    def take_code(self):
        """Waits for a mail with a code that verifies or confirms, and takes it out."""
        wait_until(lambda: self.mails, "the mail")
        return re.search(r"^([A-Z\d]{9})\r?$", self.mails.pop().content.decode(), re.M)[1]

    def authenticate(self, server, session, envelope, mechanism, login):
        return AuthResult(success=self.refused != "login" and login.login == b"apikey", handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return "553 5.7.1 Not yours to send from" if self.refused == "sender" else "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return f"550 5.1.1 <{address}> is unknown" if self.refused == "recipient" else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(envelope)
        return "250 OK"


def running_postbox():
    box = Postbox()
    controller = Controller(
        box, "127.0.0.1", box.port, ready_timeout=30, authenticator=box.authenticate, auth_require_tls=False
    )
    controller.start()
    yield box
    controller.stop()
