"""Random ids, secrets, and the short codes that people type."""

import base64
import hashlib
import secrets

from django.utils.crypto import salted_hmac

ID_LENGTH = 24
CODE_LENGTH = 9
# No 0, O, 1, I or L, which look alike. Nine of these 31 characters hold 44 bits.
CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def new_id() -> str:
    """Makes an id of 120 random bits, in lower-case letters and digits."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """A code as it is stored, whatever case, spaces and hyphens it was typed with."""
    return "".join(character for character in typed.upper() if character.isalnum())


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """Hashes a random secret for storage. A fast hash will do, as there is nothing to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def keyed_digest(purpose: str, text: str) -> str:
    """Hashes text that could be guessed, such as an address, with the server's secret key."""
    return salted_hmac(purpose, text, algorithm="sha256").hexdigest()
