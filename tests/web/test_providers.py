"""Signing in, linking and confirming through a real provider, in a browser."""

import re

from playwright.sync_api import expect

from tests.rigs.issuer import settings_for
from tests.web.players import PASSWORD, confirm_as_owner, sign_in

LINKS = {"ADDICAT_PRIVACY_URL": "https://cards.example/privacy", "ADDICAT_SUPPORT_URL": "mailto:a@b.example"}


def allow(visitor, login):
    visitor.page.get_by_label("Who", exact=True).fill(login)
    visitor.button("Allow").click()


def test_teachers_join_confirm_link_and_unlink_through_a_provider(site, real_provider, visit):
    server = site.serve(env=settings_for("hill", real_provider.url) | LINKS)
    real_provider.start(f"{server.url}/sign-in/hill")
    account = {"username": "head", "password": PASSWORD}
    head = server.client(server.client().post("/players", account, 201).json()["token"])
    school = head.post("/schools", {"name": "Oak"}, 201).json()
    invitation = head.post(f"/schools/{school['id']}/invitations", {}, 201).json()["code"]
    guest = server.client().post("/players", {}, 201).json()

    # An invited teacher, who has played here as a guest, thinks twice.
    visitor = visit(f"/desk?invitation={invitation}", at=server, sessions=[guest])
    page, alert = visitor.page, visitor.page.get_by_role("alert")
    visitor.other_hosts.append(real_provider.url)
    visitor.expect_failure("403|404")
    visitor.link("Sign in").click()
    expect(visitor.link("Privacy")).to_have_attribute("href", LINKS["ADDICAT_PRIVACY_URL"])
    visitor.inspect("sign-in-with-provider")
    visitor.button("Continue with Hill").click()
    visitor.button("Deny").click()
    expect(alert).to_contain_text("cancelled")

    # Somebody else's answer, sent as a link, signs nobody in.
    begun = {"provider": "hill", "redirect_uri": f"{server.url}/sign-in/hill"}
    theirs = real_provider.authorize(head.post("/tokens/oidc/flows", begun, 201).json()["url"], "other")
    cancelled = page.url
    page.goto(f"{begun['redirect_uri']}?code={theirs['code']}&state={theirs['state']}")
    expect(alert).to_contain_text("did not begin in this tab")
    page.goto(cancelled)
    expect(alert).to_contain_text("cancelled")

    visitor.link("Go back").click()
    visitor.button("Continue with Hill").click()
    allow(visitor, "zoe")
    expect(page.get_by_text("No account here is linked")).to_be_visible()
    page.reload()
    page.get_by_label("I did: keep my games").check()
    visitor.inspect("provider-new-account")
    visitor.button("Create account").click()
    expect(page).to_have_url(re.compile(f"/desk\\?invitation={invitation}"))
    visitor.button("Join").click()
    expect(page).not_to_have_url(re.compile("invitation"))
    staff = {member["name"]: member["player_id"] for member in head.pages(f"/schools/{school['id']}/staff")}
    assert staff["zoe"] == guest["player"]["id"]
    server.client(guest["token"]).get("/me", 401)

    # She has no password, so the provider confirms that it is she who sets one.
    def set_password():
        page.get_by_label("Username").fill("zoe")
        page.get_by_label("New password").fill(PASSWORD)
        visitor.button("Set password").click()

    visitor.open("/account")
    expect(page.get_by_text("zoe@example.org · your only way to sign in")).to_be_visible()
    visitor.inspect("account-with-provider")
    set_password()
    expect(visitor.link("Confirm with Hill")).to_be_visible()
    visitor.inspect("confirm-with-provider")
    with visitor.context.expect_page() as opened:
        visitor.link("Confirm with Hill").click()
    opened.value.get_by_label("Who", exact=True).fill("zoe")
    opened.value.get_by_role("button", name="Allow").click()
    expect(visitor.button("Change password")).to_be_visible()
    visitor.button("Unlink Hill").click()
    expect(visitor.button("Link Hill", exact=True)).to_be_visible()

    # On the same device the head links an identity, and later signs in with it where a child has played.
    visitor.button("Sign out", exact=True).click()
    sign_in(visitor.open("/sign-in?next=/account"), "head", PASSWORD)
    visitor.button("Link Hill", exact=True).click()
    confirm_as_owner(visitor, PASSWORD)
    allow(visitor, "head")
    expect(page.get_by_text("head@example.org")).to_be_visible()
    child = server.client().post("/players", {}, 201).json()
    server.client(child["token"]).post("/games", {"kind": "memory"}, 201)
    tablet = visit("/sign-in", at=server, sessions=[child], locale="fr-FR")
    tablet.other_hosts.append(real_provider.url)
    tablet.button("Continuer avec Hill").click()
    allow(tablet, "head")
    expect(tablet.page.get_by_role("heading", name="Les parties de cet appareil")).to_be_visible()
