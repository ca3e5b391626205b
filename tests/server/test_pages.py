import pytest
import yaml
from playwright.sync_api import expect

from tests.rigs.server import ROOT

pytestmark = pytest.mark.sqlite


@pytest.fixture
def page(chromium, server):
    """A page that may log no error, and ask no other host for anything."""
    page = chromium.new_page()
    errors, urls = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: urls.append(request.url))
    yield page
    assert errors == []
    assert [url for url in urls if not url.startswith((f"{server.url}/", "data:", "blob:"))] == []


def test_the_docs_page_shows_every_operation(server, page):
    paths = yaml.safe_load((ROOT / "openapi.yaml").read_text())["paths"]

    page.goto(f"{server.url}/api/docs")
    page.locator(".opblock").first.wait_for()
    # Swagger UI draws only the rows of a long list that are in the window.
    page.set_viewport_size({"width": 1000, "height": 15_000})

    operations = [(method, path) for path, operations in paths.items() for method in operations]
    expect(page.locator(".opblock")).to_have_count(len(operations), timeout=30_000)
    shown = page.locator(".opblock").evaluate_all(
        """blocks => blocks.map(block => [
            block.querySelector(".opblock-summary-method").textContent.toLowerCase(),
            block.querySelector("[data-path]").dataset.path,
        ])"""
    )
    assert sorted(map(tuple, shown)) == sorted(operations)


def test_a_new_superuser_signs_in_to_the_admin(server, shared_site, chromium):
    created = shared_site.run(
        *["createsuperuser", "--no-input", "--username", "operator", "--email", "operator@example.org"],
        env={"DJANGO_SUPERUSER_PASSWORD": "seven plus five"},
    )
    assert created.returncode == 0, created.stderr
    page = chromium.new_page()

    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill("operator")
    page.get_by_label("Password").fill("seven plus five")
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url(f"{server.url}/admin/")

    assert "Players" in page.locator("#content").inner_text()


def test_a_browser_lets_a_page_on_another_origin_send_any_header(server, second_server, chromium):
    headers = {"Authorization": f"Bearer {server.sign_up().token}", "Idempotency-Key": "1", "X-App": "cards"}
    page = chromium.new_page()
    page.goto(f"{second_server.url}/healthz")

    call = "async ([url, headers]) => (await fetch(url, { headers })).status"
    assert page.evaluate(call, [f"{server.url}/api/v1/me", headers]) == 200
