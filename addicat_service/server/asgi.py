"""ASGI's types, our keys in a request's scope, and replies to requests that never reach Django."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from addicat_service.api.core import problems

Scope = dict[str, Any]
Message = dict[str, Any]
Headers = list[tuple[bytes, bytes]]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]
# It is done once the request's client has gone.
Left = asyncio.Future[Any]

# The key in a request's scope for the `Protocol` that carries it.
CONNECTION = "addicat.connection"
# Present in the scope of a poll or a stream that has been parked.
WAITED = "addicat.waited"


def header(headers: Headers, name: bytes) -> str:
    for key, value in headers:
        if key == name:
            return value.decode("latin-1")
    return ""


def bearer_token(scope: Scope) -> str:
    scheme, _, secret = header(scope["headers"], b"authorization").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def send_whole(send: Send, status: int, headers: Headers, body: bytes) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def refusal(
    request_headers: Headers, code: str, *, closing: bool = False, **params: int
) -> tuple[int, Headers, bytes]:
    """With `closing`, it says that the connection will close, so that no client retries on the same one."""
    status, body = problems.document(code, header(request_headers, b"accept-language"), **params)
    headers = [
        (b"content-type", b"application/problem+json"),
        (b"content-length", b"%d" % len(body)),
        (b"access-control-allow-origin", b"*"),
        (b"access-control-expose-headers", b"Retry-After, X-Request-ID"),
    ]
    if "retry_after" in params:
        headers.append((b"retry-after", b"%d" % params["retry_after"]))
    if closing or "retry_after" not in params:
        headers.append((b"connection", b"close"))
    return status, headers, body
