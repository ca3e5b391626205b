"""Sends mail without holding up a request, and logs a failure without its recipient."""

import logging
import re
import smtplib
from concurrent.futures import ThreadPoolExecutor

from django.core.mail import send_mail
from django.utils.encoding import force_bytes

SETTINGS_TO_CHECK: dict[type[Exception], str] = {
    smtplib.SMTPAuthenticationError: "ADDICAT_EMAIL_HOST_USER and ADDICAT_EMAIL_HOST_PASSWORD",
    smtplib.SMTPSenderRefused: "ADDICAT_EMAIL_FROM",
}

logger = logging.getLogger(__name__)
# Mail leaves from its own thread, so a slow mail server neither holds a request nor gives an account away.
outbox = ThreadPoolExecutor(1, thread_name_prefix="mail")


def send(address: str, subject: str, text: str) -> None:
    outbox.submit(_send, address, subject, text)


def _send(address: str, subject: str, text: str) -> None:
    try:
        send_mail(subject, text, None, [address])
    except Exception as error:
        logger.error("A mail could not be sent: %s", _describe(error))


def _describe(error: Exception) -> str:
    """Say why mail failed. A mail server's words may quote the address, so only its codes are given."""
    kind = type(error).__name__
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, reply = next(iter(error.recipients.values()))
    elif isinstance(error, smtplib.SMTPResponseException):
        code, reply = error.smtp_code, force_bytes(error.smtp_error)
    else:  # Failures of the network, of TLS or of the protocol name no recipient.
        return f"{kind}: {error}" if isinstance(error, OSError) else kind
    status = re.match(rb"\d\.\d{1,3}\.\d{1,3}\b", reply)
    codes = f"{code} {status[0].decode()}" if status else code
    setting = SETTINGS_TO_CHECK.get(type(error))
    return f"{kind}, SMTP {codes}." + (f" Check {setting}." if setting else "")
