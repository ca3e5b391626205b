"""Times a child's way to a first table on a slow line, and counts what it fetches. Run: script/bench pages"""

import tempfile
import time
from argparse import ArgumentParser
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from tests.rigs import browser
from tests.rigs.server import Site

SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
MOST_SECONDS, MOST_REQUESTS, MOST_BYTES = 3, 25, 220_000
LOCALES = ("en-GB", "es-MX", "fr-FR")
# Taps as soon as there is something to tap, so that the time is the pages' and not the test driver's.
TAP_THROUGH = """
    const steps = ['a[href="#/new/memory"]', 'main form button.primary', '.board .card'];
    new MutationObserver(() => {
        const found = steps.length && document.querySelector(steps[0]);
        if (!found || found.matches(':disabled, [aria-disabled=true]')) return;
        steps.shift();
        if (steps.length) setTimeout(() => found.click());
        else requestAnimationFrame(() => { window.tableAt = performance.now(); });
    }).observe(document, { subtree: true, childList: true, attributes: true });
"""


@dataclass
class Visit:
    """`fetched` has the address of each request that the cache did not answer. `size` counts headers too."""

    seconds: float = 0
    size: int = 0
    fetched: list[str] = field(default_factory=list)

    @property
    def static(self) -> list[str]:
        return [address for address in self.fetched if "/static/" in address]


def _visit(page: Page, url: str, slow: bool) -> Visit:
    line = page.context.new_cdp_session(page)
    addresses: dict[str, str] = {}
    sizes: dict[str, int] = {}
    cached: set[str] = set()

    def answered(event: dict[str, Any]) -> None:
        reply = event["response"]
        if reply.get("fromDiskCache") or reply.get("serviceWorkerResponseSource") == "cache-storage":
            cached.add(event["requestId"])

    line.on("Network.requestWillBeSent", lambda it: addresses.update({it["requestId"]: it["request"]["url"]}))
    line.on("Network.requestServedFromCache", lambda it: cached.add(it["requestId"]))
    line.on("Network.responseReceived", answered)
    line.on("Network.loadingFinished", lambda it: sizes.update({it["requestId"]: it["encodedDataLength"]}))
    line.send("Network.enable")
    if slow:
        line.send("Network.emulateNetworkConditions", SLOW_LINE)
    page.add_init_script(TAP_THROUGH)
    page.goto(url)
    while not (milliseconds := page.evaluate("window.tableAt")):
        assert page.evaluate("performance.now()") < 30_000, "No table was shown."
        time.sleep(0.1)
    page.evaluate("document.fonts.ready.then(() => {})")
    sent = [key for key, address in addresses.items() if address.startswith(url) and key not in cached]
    return Visit(
        milliseconds / 1000, sum(sizes.get(key, 0) for key in sent), [addresses[key] for key in sent]
    )


def two_visits(chromium: Browser, url: str, locale: str, slow: bool = True) -> list[Visit]:
    """A new device opens the address and starts Memory. Then it does so again, in a new tab."""
    visits = []
    with chromium.new_context(locale=locale) as device:
        for _ in range(2):
            with device.new_page() as page:
                visits.append(_visit(page, url, slow))
    return visits


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    print(f"150 ms, 1.6 Mbit/s. Aims: {MOST_SECONDS} s, {MOST_REQUESTS} requests, {MOST_BYTES // 1000} KB.")
    with tempfile.TemporaryDirectory() as folder, closing(Site(Path(folder))) as site:
        url = site.serve().url
        with browser.launch() as chromium:
            for locale in LOCALES:
                rounds = [two_visits(chromium, url, locale) for _ in range(3)]
                for name, visits in zip(("first", "second"), zip(*rounds, strict=True), strict=True):
                    print(
                        f"{locale}, {name} visit: {median(it.seconds for it in visits):.2f} s, "
                        f"{max(len(it.fetched) for it in visits)} requests, "
                        f"{max(it.size for it in visits) / 1000:.0f} KB, "
                        f"{max(len(it.static) for it in visits)} static files"
                    )


if __name__ == "__main__":
    main()
