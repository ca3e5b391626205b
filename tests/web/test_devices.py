"""Schools' devices: the oldest browsers, a tablet's home screen and taps, and cameras that read cards."""

import re
import struct
import subprocess
from urllib.parse import urljoin

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from tests.rigs.node import package_file
from tests.rigs.server import ROOT

TOO_NEW = {
    "import-map.html": '<script type="importmap">{}</script>',
    "media-range.css": "@media (width < 34rem) { a { top: 0 } }",
    "container.css": "@container (min-width: 9rem) { a { top: 0 } }",
    "container-type.css": "a { container-type: size }",
    "container-unit.css": "a { --cell: min(2cqw, 1px) }",
    "color-mix.css": "a { color: color-mix(in srgb, red, blue) }",
    "unprefixed.css": "a { user-select: none }",
    "has.css": "a:has(b) { top: 0 }",
    "nesting.css": "a { & b { top: 0 } }",
    "screen-unit.css": "a { height: 100dvh }",
    "value.css": "a { overflow-x: clip }",
    "timeout.js": "AbortSignal.timeout(1);",
    "method.js": "[2, 1].toSorted();",
    "untyped.js": "export const sorted = (list) => list.toSorted();",
    "inherited.js": 'document.createElement("p").checkVisibility();',
    "global.js": "requestIdleCallback(() => {});",
    "lookbehind.js": "/(?<=a)b/.test('');",
    "static-block.js": "class A { static {} }",
    "syntax.js": "/a/v.test('');",
    "attribute.js": 'html`<p class=${1} popover="auto" />`;',
    "too-old.js": "const old = true;",
}
OLD_ENOUGH = {
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "guarded.css": "@supports (height: 1dvh) { a { height: 1dvh } }",
    "namesake.js": "({ timeout() {} }).timeout(); new Response().json(); [1].at(-1);",
}


def test_the_check_names_each_file_that_the_oldest_browsers_could_not_run(node, tmp_path):
    package_file("@mdn/browser-compat-data")
    for name, text in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(text)
    check = subprocess.run(
        [node, ROOT / "script/browsers/check.js", tmp_path], capture_output=True, text=True, check=False
    )
    assert check.returncode == 1
    assert set(re.findall(r"([\w.-]+):1: ", check.stderr)) == set(TOO_NEW), check.stderr


def test_a_browser_that_is_too_old_is_told_so(visit):
    visitor = visit("/")
    message = visitor.page.get_by_text("This browser is too old")
    expect(visitor.link("Memory")).to_be_visible()
    expect(message).to_be_hidden()
    visitor.page.add_init_script("delete AbortSignal.prototype.throwIfAborted")
    visitor.page.reload()
    expect(message).to_be_visible()
    expect(visitor.page.locator("#app")).to_be_hidden()
    visitor.inspect("too-old")
    assert "Ce navigateur est trop ancien" in visit(locale="fr-FR").page.locator("#too-old").text_content()


def test_the_browser_reads_the_manifest_and_each_icon_has_its_size(visit):
    visitor = visit("/nowhere")
    page = visitor.page
    found = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == f"{visitor.url}/"
    icons = {icon["src"]: icon["sizes"] for icon in page.request.get(found["url"]).json()["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512"]
    for address, size in icons.items():
        png = page.request.get(urljoin(found["url"], address)).body()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == size


def test_a_stray_second_tap_is_dropped_though_the_tablet_counts_it_as_a_first(visit, room):
    visitor = visit("/", sessions=[room.session])
    page, screen = visitor.page, visitor.context.new_cdp_session(visitor.page)
    box = visitor.button("Sign out").bounding_box()
    start = page.evaluate("Date.now() / 1000")
    # Chromium counts a finger's taps, so a pen stands in for an iPad's finger.
    tap = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    tap |= {"pointerType": "pen", "clickCount": 1}

    def tap_at(seconds):
        for kind in ("mousePressed", "mouseReleased"):
            screen.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": start + seconds, **tap})

    tap_at(0)
    expect(visitor.button("Sign out")).to_be_hidden()
    expect(visitor.link("Sign in")).to_be_visible()
    tap_at(0.2)
    expect(page.get_by_label("Language")).not_to_be_focused()
    tap_at(1)
    expect(page.get_by_label("Language")).to_be_focused()


def test_each_printed_qr_code_signs_in_the_pupil_who_is_named_on_its_card(visit, room):
    page = visit(f"{room.path}/cards", sessions=[room.session]).page
    expect(page.get_by_role("article")).to_have_count(3)
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth > 0)")
    with pypdfium2.PdfDocument(page.pdf(format="A4")) as printed:
        [sheet] = printed
        names = re.findall("|".join(room.cards), sheet.get_textpage().get_text_range())
        # At 150 dots to the inch, which is coarser than any printer.
        photo = sheet.render(scale=150 / 72, grayscale=True, bitmap_maker=pypdfium2.PdfBitmap.new_native)
        codes = zxingcpp.read_barcodes(
            memoryview(bytes(photo.buffer)).cast("B", (photo.height, photo.stride))
        )
    codes.sort(key=lambda code: (code.position.top_left.y // 100, code.position.top_left.x))
    assert sorted(names) == sorted(room.cards)
    for name, code in zip(names, codes, strict=True):
        tablet = visit("/nowhere")
        tablet.page.goto(code.text)
        expect(tablet.page.get_by_role("banner")).to_contain_text(name)
