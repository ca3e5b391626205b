"""A stand-in for a sign-in provider, on loopback. Unlike a real one, it signs anything, or hangs."""

import json
import secrets
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from joserfc import jwk, jwt

from accounts.oidc.providers import Provider

CLIENT_ID, CLIENT_SECRET = "addicat", "a secret: 100% + more"


def new_key(**parameters):
    return jwk.ECKey.generate_key("P-256", {"kid": secrets.token_hex(4), **parameters})


def settings_for(provider_id, issuer):
    """The environment of a server that lists one provider."""
    values = {"ISSUER": issuer, "CLIENT_ID": CLIENT_ID, "CLIENT_SECRET": CLIENT_SECRET, "AUDIENCES": "phone"}
    return {"ADDICAT_OIDC_PROVIDERS": provider_id} | {
        f"ADDICAT_OIDC_{provider_id.upper()}_{name}": value for name, value in values.items()
    }


class Issuer:
    """Its token endpoint takes any code, and gives it back as the ID token.

    `announced` overrides fields of its discovery document, `answer` replaces every reply with a status and a
    body, and while `dripping` is set, replies come a space at a time and never end.
    """

    def __init__(self):
        self.keys = [new_key()]
        self.announced = {}
        self.answer = None
        self.dripping = False
        self.asked = []
        self.last_request = None
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.issuer = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.dripping = False
        self._server.shutdown()
        self._server.server_close()

    def provider(self, provider_id="google", path=""):
        # The name differs for each, since a port may be used again and the service remembers providers.
        name = f"{provider_id.title()} {secrets.token_hex(4)}"
        return Provider(provider_id, name, self.url + path, CLIENT_ID, CLIENT_SECRET, ("phone",))

    def claims(self, nonce, **changes):
        now = int(time.time())
        usual = {"iss": self.url, "aud": CLIENT_ID, "iat": now, "exp": now + 600, "nonce": nonce}
        claims = usual | {"sub": secrets.token_hex(8)} | changes
        return {name: value for name, value in claims.items() if value is not None}

    def sign(self, claims, key=None):
        key = key or self.keys[-1]
        return jwt.encode({"alg": "ES256", "kid": key.kid}, claims, key)

    def proof(self, client, key=None, **claims):
        """An `id_token` and its `nonce`, which an in-process caller or a server's client fetches."""
        nonce = _post(client, "/tokens/oidc/nonces")["nonce"]
        return {"id_token": self.sign(self.claims(nonce, **claims), key), "nonce": nonce}

    def code_exchange(self, client):
        """A body that finishes a new code flow."""
        begun = {"provider": "google", "redirect_uri": "http://127.0.0.1/back"}
        flow = _post(client, "/tokens/oidc/flows", begun)
        code = self.sign(self.claims(flow["nonce"]))
        return begun | {"code": code, "code_verifier": flow["code_verifier"], "nonce": flow["nonce"]}

    def reply_to(self, path, fields):
        if path == "/keys":
            return {"keys": [{"kty": "of the future"}, *(key.as_dict(private=False) for key in self.keys)]}
        if path == "/authorize":
            return {"code": self.sign(self.claims(fields["nonce"]))}
        if path == "/token":
            return {"id_token": fields["code"]}
        paths = {"authorization_endpoint": "/authorize", "token_endpoint": "/token", "jwks_uri": "/keys"}
        return {"issuer": self.url} | {name: self.url + path for name, path in paths.items()} | self.announced


def _post(client, path, body=None):
    reply = client.call("POST", path, body, 201)
    return reply if isinstance(reply, dict) else reply.json()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, address = self.server.issuer, urlsplit(self.path)
        issuer.asked.append(address.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        issuer.last_request = dict(parse_qsl(form)), self.headers
        document = issuer.reply_to(address.path, dict(parse_qsl(form or address.query)))
        status, body = issuer.answer or (200, json.dumps(document).encode())
        with suppress(OSError):  # The service has given up.
            self.send_response(status)
            self.end_headers()
            while issuer.dripping:
                self.wfile.write(b" ")
                time.sleep(0.05)
            self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass
