"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import contextmanager

NAMES = [
    # It draws no window of its own, which costs the others a second for each visitor.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def find_chromium():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def launch():
    from playwright.sync_api import sync_playwright  # Slow to import, and most runs never need it.

    with sync_playwright() as playwright:
        # No name resolves, so neither a page nor Chromium itself can reach beyond this machine.
        arguments = [
            "--disable-gpu",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        with playwright.chromium.launch(executable_path=find_chromium(), args=arguments) as chromium:
            yield chromium
