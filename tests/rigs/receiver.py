"""A webhook receiver on loopback, which checks signatures with the Standard Webhooks library."""

import base64
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

SECRET = "whsec_" + base64.b64encode(b"a secret for the webhooks of tests").decode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if body and len(body) == length:  # A sender that is killed leaves half a request.
            self.send_response(self.server.take(body, dict(self.headers)))
            self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """It answers 503 to a share of first tries, and keeps what it accepts by `webhook-id`."""

    request_queue_size = 64

    def __init__(self, refusing=0.0):
        super().__init__(("127.0.0.1", 0), Handler)
        self.accepted = {}
        self.refused = set()
        self.badly_signed = []
        self.settings = {
            "ADDICAT_WEBHOOK_URL": f"http://127.0.0.1:{self.server_port}/hooks",
            "ADDICAT_WEBHOOK_SECRET": SECRET,
        }
        self._refusing = refusing
        self._chance = random.Random(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def take(self, body, headers):
        try:
            webhook = Webhook(SECRET).verify(body, headers)
        except WebhookVerificationError:
            self.badly_signed.append(body)
            return 400
        key = headers["webhook-id"]
        if key not in self.refused and self._chance.random() < self._refusing:
            self.refused.add(key)
            return 503
        self.accepted[key] = webhook
        return 204

    def told(self):
        """Each accepted webhook's type and game, once for each of its players."""
        return {
            (webhook["type"], webhook["data"].get("game_id"), player_id)
            for webhook in list(self.accepted.values())
            for player_id in webhook["data"]["player_ids"]
        }
