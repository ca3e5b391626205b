"""Someone using the pages in a browser of their own."""

import json
import os
import re
from pathlib import Path

from tests.rigs.node import package_file

SIZES = {"phone": (390, 844), "tablet": (1024, 768), "desktop": (1440, 900)}
SMALL_SIZES = {"small-phone": (360, 640), "sideways-phone": (667, 320)}
FITTED_PARTS = (
    ".board .card, .board-seat, :is(.play-place, .call) :is(button, p, svg), .practice-bar > :not(h1)"
)
MISFITS = """all => all.filter(part => {
    const box = part.getBoundingClientRect();
    const frame = part.closest('.board, .play-place, .practice-call, main').getBoundingClientRect();
    return box.top < frame.top || box.bottom > frame.bottom || box.left < frame.left
        || box.right > frame.right || frame.bottom > innerHeight || frame.right > innerWidth
        || part.matches(':is(.call, .practice-bar) button') && Math.min(box.width, box.height) < 43;
}).map(part => part.outerHTML)"""


def show_tab(page, shown):
    """Headless Chromium takes every tab to be in sight, so the page is told otherwise."""
    page.evaluate(
        """shown => {
            Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        shown,
    )


# The pages ask for a practice to keep on a timer, which would race a test that ends a token or the network.
NO_KEPT_PRACTICE = """{
    const send = fetch;
    const refuse = () => new Response('{"status": 409, "code": "too_many_practices", "detail": "No."}', {
        status: 409,
        headers: { "Content-Type": "application/problem+json" },
    });
    window.fetch = (request, options) =>
        request.method === "POST" && request.url.endsWith("/practices")
            ? request.clone().json().then((body) => (body.offline ? refuse() : send(request, options)))
            : send(request, options);
}"""


class Visitor:
    """`page` is Playwright's. `sessions` are replies of signing in, with which the browser starts."""

    def __init__(
        self,
        chromium,
        url,
        size="tablet",
        sessions=(),
        locale="en-GB",
        motion=False,
        touch=False,
        zone="UTC",
        worker=False,
    ):
        self.url = url
        self.faults = []
        self.other_hosts = []
        self._expected = []
        storage = [{"name": "addicat.sessions", "value": json.dumps(list(sessions))}]
        self.context = chromium.new_context(
            locale=locale,
            timezone_id=zone,
            has_touch=touch,
            # A service worker would hide requests from a test that intercepts them.
            service_workers="allow" if worker else "block",
            reduced_motion="no-preference" if motion else "reduce",
            storage_state={"cookies": [], "origins": [{"origin": url, "localStorage": storage}]},
        )
        self.context.add_init_script(NO_KEPT_PRACTICE)
        self._new_tab(size)

    def _new_tab(self, size):
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("request", self._note_request)
        self.resize(size)

    def open(self, address):
        self.page.goto(f"{self.url}/#{address}")
        return self

    def reopen(self):
        """Closes the tab, and opens the home page in another."""
        self.page.close()
        self._new_tab(self.size)
        return self.open("/")

    def resize(self, size):
        self.size = size
        self.page.set_viewport_size(dict(zip(("width", "height"), (SIZES | SMALL_SIZES)[size], strict=True)))
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def touch(self, *targets):
        """Puts a finger on each target and lifts them together, without waiting for any to be enabled."""
        boxes = [target.bounding_box() for target in targets]
        fingers = [
            {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for finger, box in enumerate(boxes)
        ]
        screen = self.context.new_cdp_session(self.page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def hurry(self):
        """Until a reload, the page's pauses for a child's pace pass ten times as fast. Time limits do not."""
        self.page.evaluate(
            """() => {
                const [wait, now, start] = [setTimeout, performance.now.bind(performance), performance.now()];
                window.setTimeout = (act, ms, ...rest) => wait(act, ms < 3000 ? ms / 10 : ms, ...rest);
                performance.now = () => start + 10 * (now() - start);
            }"""
        )

    def expect_failure(self, pattern):
        """Chromium logs every refused request as an error. This allows those whose message matches."""
        self._expected.append(pattern)

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options)

    def link(self, name, **options):
        return self.page.get_by_role("link", name=name, **options)

    def choose(self, *names):
        """Checks the radio button of each name."""
        for name in names:
            self.page.get_by_role("radio", name=name, exact=True).check()

    def choose_language(self, name):
        self.page.get_by_role("banner").get_by_role("combobox").select_option(label=name)

    def scrolls(self):
        """Whether the page is wider, and whether it is taller, than the window."""
        return self.page.evaluate(
            "(page => [page.scrollWidth > innerWidth, page.scrollHeight > innerHeight])"
            "(document.documentElement)"
        )

    def inspect(self, name):
        """No serious finding of axe-core, and no sideways scrolling at any size.

        With SCREENSHOTS set to a folder, it also saves a picture of the page at each size.
        """
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(package_file("axe-core/axe.min.js").read_text())
        violations = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")[
            "violations"
        ]
        serious = [found for found in violations if found["impact"] in ("serious", "critical")]
        assert not serious, (name, [(found["id"], found["nodes"][0]["html"]) for found in serious])
        usual = self.size
        for size in SIZES:
            self.resize(size)
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{name}-{size}.png", full_page=True)
            assert not self.scrolls()[0], f"{name} scrolls sideways on a {size}"
        self.resize(usual)

    def assert_fits(self, name):
        """At every size, each card, key and line of a hint is whole on the screen and inside its own box.

        Each button of a call or a practice must also be big enough for a finger.
        """
        usual = self.size
        for size in SIZES | SMALL_SIZES:
            self.resize(size)
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{name}-{size}.png")
            parts = self.page.locator(FITTED_PARTS)
            assert parts.count(), f"{name} has no table and no practice"
            assert parts.evaluate_all(MISFITS) == [], f"{name} on a {size}"
        self.resize(usual)

    def close(self):
        self.page.remove_listener("console", self._note_message)
        self.context.close()

    def _note_message(self, message):
        expected = any(re.search(pattern, message.text) for pattern in self._expected)
        if message.type == "error" and not expected:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:", *self.other_hosts)):
            self.faults.append(f"A request to another host: {request.url}")


def api_requests(page):
    """A list that gains the last part of each request's path, such as `stream`."""
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"/api/v1/(?:[^?]*/)?([^/?]+)", request.url)))
    return asked
