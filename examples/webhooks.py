"""Prints each webhook that it receives, once: ADDICAT_WEBHOOK_SECRET=... python webhooks.py [PORT]"""

import base64
import hmac
import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

KEY = base64.b64decode(os.environ["ADDICAT_WEBHOOK_SECRET"].removeprefix("whsec_"))
seen = set()  # A real receiver keeps these in its database, for three days.


def is_genuine(headers, body):
    """A Standard Webhooks library does this in one call."""
    message_id, sent_at = headers.get("webhook-id", ""), headers.get("webhook-timestamp", "")
    signed = base64.b64encode(hmac.digest(KEY, f"{message_id}.{sent_at}.".encode() + body, "sha256"))
    signatures = headers.get("webhook-signature", "").encode().split()
    matches = any(hmac.compare_digest(b"v1," + signed, signature) for signature in signatures)
    return matches and abs(time.time() - int(sent_at)) < 300


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self):
        body = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), 100_000))
        genuine = is_genuine(self.headers, body)
        if genuine and self.headers["webhook-id"] not in seen:
            seen.add(self.headers["webhook-id"])
            webhook = json.loads(body)
            # Here an app's server would look up these players' devices, and push to them.
            print(webhook["type"], json.dumps(webhook["data"]), flush=True)
        self.send_response(204 if genuine else 401)
        self.end_headers()


server = HTTPServer(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 9000), Receiver)
print(f"Listening at http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
