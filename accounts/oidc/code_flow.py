"""The authorization code flow with PKCE, for pages, which cannot keep the client's secret.

Nothing is stored. The nonce holds the PKCE challenge, so only whoever was given the verifier can finish, even
at a provider that ignores PKCE.
"""

import base64
import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import quote_plus, urlencode

from accounts.codes import new_secret
from accounts.errors import Invalid
from accounts.oidc import discovery, id_tokens
from accounts.oidc.discovery import directory
from accounts.oidc.providers import Provider


@dataclass(frozen=True)
class Flow:
    url: str
    state: str
    nonce: str
    code_verifier: str
    expires_at: datetime


def begin(provider: Provider, redirect_uri: str, confirming: bool) -> Flow:
    """Starts a sign-in, and returns where to send the browser and what it must keep until it is back."""
    endpoint = directory(provider).current().authorization_endpoint
    state, verifier = new_secret(), new_secret()
    nonce, expires_at = id_tokens.issue_nonce(_binding(provider, verifier))
    query = {
        "response_type": "code",
        "scope": "openid profile email",
        "client_id": provider.client_id,
        "redirect_uri": redirect_uri,
        "state": state,
        "nonce": nonce,
        "code_challenge": _challenge(verifier),
        "code_challenge_method": "S256",
        "prompt": provider.prompt(confirming),
    }
    if confirming:  # It obliges the provider to say, in `auth_time`, when it last checked the person.
        query["max_age"] = "60"
    url = f"{endpoint}{'&' if '?' in endpoint else '?'}{urlencode(query)}"
    return Flow(url, state, nonce, verifier, expires_at)


def finish(provider: Provider, redirect_uri: str, code: str, code_verifier: str, nonce: str) -> str:
    """Trades the code that the browser came back with for an ID token."""
    if id_tokens.check_nonce(nonce) != _binding(provider, code_verifier):
        raise Invalid("code_verifier", "wrong_code")
    published = directory(provider).current()
    form = {
        "grant_type": "authorization_code",
        "redirect_uri": redirect_uri,
        "code": code,
        "code_verifier": code_verifier,
    }
    options: dict[str, Any] = {"data": form}
    if not provider.client_secret:
        form["client_id"] = provider.client_id
    elif published.takes_secret_in_form:
        form |= {"client_id": provider.client_id, "client_secret": provider.client_secret}
    else:  # Okta refuses a client that is named in the form as well.
        options["auth"] = (quote_plus(provider.client_id), quote_plus(provider.client_secret))
    status, reply = discovery.send(provider, "POST", published.token_endpoint, **options)
    if reply.get("error") == "invalid_grant":
        raise Invalid("code", "wrong_code")
    if status != 200 or not isinstance(id_token := reply.get("id_token"), str):
        cause = f"it answered {status} {reply.get('error')!r:.100} to a code. Check the client id and secret"
        raise discovery.Unavailable(provider, cause)
    id_tokens.verify(provider, id_token, nonce)
    return id_token


def _binding(provider: Provider, verifier: str) -> str:
    return f"{provider.id}.{_challenge(verifier)}"


def _challenge(verifier: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
