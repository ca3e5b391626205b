"""How the pages are bundled and delivered."""

import gzip
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from addicat_service.web import files
from benchmarks.pages import LOCALES, MOST_BYTES, MOST_REQUESTS, two_visits
from tests.rigs.node import PACKAGES
from tests.web.source import copy_sources
from tests.web.table import PLAYABLE


@pytest.mark.parametrize("locale", LOCALES)
def test_a_first_table_takes_few_requests_and_bytes_and_a_second_no_static_file(chromium, server, locale):
    first, second = two_visits(chromium, server.url, locale, slow=False)
    assert len(first.fetched) <= MOST_REQUESTS, first.fetched
    assert 50_000 < first.size <= MOST_BYTES
    assert {address.split("/")[-1] for address in first.static}.isdisjoint(files.manifest()["later"])
    assert second.fetched
    assert second.static == []


def test_every_listed_file_is_kept_for_good_and_the_list_and_the_page_are_not(client):
    listed = client.get("/static/web/files.json").json()
    for name in listed["first"] + listed["later"]:
        plain = client.get(f"/static/web/{name}")
        assert plain.content == (files.FOLDER / name).read_bytes()
        assert plain["Cache-Control"] == "public, max-age=31536000, immutable"
        if name.endswith((".js", ".css")):
            packed = client.get(f"/static/web/{name}", headers={"Accept-Encoding": "gzip, br"})
            assert gzip.decompress(packed.content) == plain.content
            assert "Accept-Encoding" in packed["Vary"]
    assert {client.get(path)["Cache-Control"] for path in ("/", "/static/web/files.json")} == {"no-cache"}
    assert client.get("/static/web/00000000-main.js").status_code == 404
    assert {"preact", "htm", "@fontsource-variable/nunito"} <= set(
        client.get("/static/web/licences.txt").text.splitlines()
    )


def test_a_tab_plays_and_practises_on_when_an_upgrade_has_removed_its_files(visit):
    visitor = visit()
    visitor.link("Memory").wait_for()
    visitor.page.evaluate("document.fonts.ready.then(() => {})")
    visitor.page.route("**/static/web/*", lambda route: route.fulfill(status=404))
    visitor.link("Memory").click()
    visitor.button("Play").click()
    visitor.page.locator(PLAYABLE).first.click()
    visitor.open("/practice")
    expect(visitor.page.locator(".call-pad")).to_be_visible()


def test_another_folder_gives_the_same_bundle_and_an_edit_makes_it_stale(node, tmp_path):
    copy_sources(tmp_path)
    assert (tmp_path / "node_modules").resolve() == PACKAGES.resolve()
    shutil.copytree(files.FOLDER, tmp_path / "addicat_service/web/bundle")
    check = [node, tmp_path / "script/bundle.js", "--check"]
    assert subprocess.run(check, check=False).returncode == 0, "Run: npm run bundle"
    (tmp_path / "pages/styles/new.css").write_text("p { color: teal; }")
    stale = subprocess.run(check, capture_output=True, text=True, check=False)
    assert (stale.returncode, stale.stderr) == (1, "The pages' bundle is stale. Run: npm run bundle\n")
