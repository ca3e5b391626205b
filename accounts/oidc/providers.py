"""The providers that the operator lists, and what is peculiar to Google and to Microsoft."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings

from accounts.errors import Invalid

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def is_web_address(url: object) -> bool:
    """Whether it is an http or https URL with a host, and with no user, password or space."""
    if not (isinstance(url, str) and url.isascii() and url.isprintable() and " " not in url):
        return False
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna")  # As a socket does, which refuses an empty label.
        has_host = bool(host) and parts.port != 0
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and has_host and "@" not in parts.netloc


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


def is_secure(url: str) -> bool:
    """Whether the URL is https or on this machine, so that nobody on the way can read or change a reply."""
    return is_web_address(url) and (url.startswith("https://") or is_loopback(url))


GOOGLE, MICROSOFT = "google", "microsoft"
USUAL_ISSUERS = {
    GOOGLE: "https://accounts.google.com",
    MICROSOFT: "https://login.microsoftonline.com/common/v2.0",
}
ANY_TENANT = "{tenantid}"
PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad"
GUID = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"


@dataclass(frozen=True)
class Provider:
    """An issuer, and this service's registration with it. `audiences` are mobile apps' own client ids."""

    id: str
    name: str
    issuer: str
    client_id: str
    client_secret: str = field(default="", repr=False)
    audiences: tuple[str, ...] = ()

    def is_run_by(self, company: str) -> bool:
        return self.id == company or urlsplit(self.issuer).netloc == urlsplit(USUAL_ISSUERS[company]).netloc

    def may_announce(self, issuer: str) -> bool:
        """Whether its discovery document may name this issuer.

        Microsoft's has a tenant's id, or a blank for one, where its address has `common` or a domain.
        """
        if issuer.rstrip("/") == self.issuer.rstrip("/"):
            return True
        tenant = f"/({GUID}|{re.escape(ANY_TENANT)})/v2.0"
        host = re.escape(self.issuer.rstrip("/").rsplit("/", 2)[0])
        return self.is_run_by(MICROSOFT) and bool(re.fullmatch(host + tenant, issuer))

    def issuer_of(self, claims: dict[str, object], announced: str) -> str | None:
        """A token's issuer in its one spelling, or None if it is not the issuer that was announced."""
        named, tenant = claims.get("iss"), claims.get("tid")
        if ANY_TENANT in announced:
            if not (isinstance(tenant, str) and re.fullmatch(GUID, tenant)):
                return None
            if tenant == PERSONAL_TENANT and "/organizations/" in self.issuer:
                return None
            announced = announced.replace(ANY_TENANT, tenant)
        # Google sometimes leaves out the scheme.
        if named == announced or (self.is_run_by(GOOGLE) and named == announced.partition("://")[2]):
            return announced
        return None

    def prompt(self, confirming: bool) -> str:
        """Returns the `prompt` parameter that makes the provider ask who is there.

        The browser may be signed in as someone else. Google cannot be told to ask for the password again, and
        `select_account` is not known everywhere.
        """
        chooses = self.is_run_by(GOOGLE) or (self.is_run_by(MICROSOFT) and not confirming)
        return "select_account" if chooses else "login"


def listed() -> dict[str, Provider]:
    """The providers that the operator has set up, by id."""
    return {provider.id: provider for provider in settings.ADDICAT_OIDC_PROVIDERS}


def named(provider_id: str) -> Provider:
    """Returns the provider with this id, and refuses an unknown one."""
    if provider_id not in listed():
        raise Invalid("provider", "unknown_provider")
    return listed()[provider_id]
