"""Sign-in through providers, against a stand-in that signs what a real provider never would."""

import base64
import json
import time
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest
from joserfc import jwk, jwt

from accounts.models import Player
from accounts.oidc import discovery, id_tokens
from accounts.oidc.models import Identity, SpentNonce
from addicat_service.privacy import housekeeping
from tests.caller import PASSWORD, Caller
from tests.rigs.issuer import CLIENT_SECRET, new_key

GOOGLE = {"provider": "google"}
TENANT, OTHER_TENANT = "aaaabbbb-0000-cccc-1111-dddd2222eeee", "bbbbcccc-1111-dddd-2222-eeee3333ffff"
PERSONAL = "9188040d-6c67-4c5b-b112-36a304b66dad"


@pytest.fixture(autouse=True)
def google(issuer, settings, db):
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider()]


@pytest.fixture
def sign_in(issuer, anyone):
    def sign_in(caller=anyone, provider="google", status=201, **claims):
        body = {"provider": provider, **issuer.proof(anyone, **claims)}
        return caller.post("/tokens/oidc", body, status=status)

    return sign_in


@pytest.fixture
def later(monkeypatch):
    """`later(seconds)` ages what the service remembers of providers."""

    def later(seconds):
        monkeypatch.setattr(discovery, "monotonic", lambda clock=discovery.monotonic: clock() + seconds)

    return later


def fault(problem):
    """The part of an ID token that a refusal blames."""
    assert problem["code"] == "invalid_id_token"
    return problem["detail"].partition("“")[2].partition("”")[0]


def test_an_identity_is_an_issuer_and_a_subject_and_never_an_address(issuer, sign_in):
    parent = Caller.account("mum", email="mum@example.org")
    first = sign_in(sub="7", name="Zoé\nMartin", email="mum@example.org", email_verified=True)
    assert (first["created"], first["player"]["type"]) == (True, "account")
    assert first["player"]["display_name"] == "Zoé Martin"
    other = sign_in(sub="8", email="mum@example.org")
    assert len({parent.id, first["player"]["id"], other["player"]["id"]}) == 3
    # Google's other spelling, from the operator's mobile app.
    again = sign_in(sub="7", iss=issuer.url.removeprefix("http://"), aud="phone", email="new@example.org")
    assert (again["created"], again["player"]) == (False, first["player"])
    [identity] = Caller.of(first).get("/me/identities")["results"]
    assert (identity["issuer"], identity["email"]) == (issuer.url, "new@example.org")
    assert "email" not in Caller.of(first).get("/me")


def test_a_new_account_keeps_a_guests_history_and_a_known_one_leaves_the_guest(issuer, sign_in, ann, ben):
    game = ann.create()
    body = GOOGLE | issuer.proof(ann, sub="7", name="Mrs A") | {"protected": True, "device_name": "Tablet"}
    assert ann.refusal("POST", "/tokens/oidc", body | {"may_create": False}) == (404, "unknown_identity")
    account = Caller.of(ann.post("/tokens/oidc", body))
    assert (account.id, account.player["display_name"], account.see(game)["id"]) == (
        ann.id,
        "Ann",
        game["id"],
    )
    assert account.refusal("DELETE", "/me") == (403, "confirmation_required")
    assert "Tablet" in [token.get("device_name") for token in account.pages("/tokens")]
    assert sign_in(ben, sub="7")["player"]["id"] == ann.id
    assert ben.get("/me")["type"] == "guest"
    assert sign_in(account, sub="8")["player"]["id"] != ann.id


def test_a_child_or_a_pupil_cannot_sign_in_and_a_nameless_teacher_has_an_alias(sign_in, school):
    teacher = Caller.of(sign_in())
    for caller in teacher.child("Sam"), school.pupil("Al"):
        assert sign_in(caller, status=403)["code"] == "managed_account"
    assert sign_in(Caller("stale"), status=401)["code"] == "invalid_token"
    teacher.post("/schools/join", {"code": school.admin.post(f"/schools/{school.id}/invitations")["code"]})
    staff = {member["player_id"]: member["name"] for member in teacher.pages(f"/schools/{school.id}/staff")}
    assert staff[teacher.id] == teacher.player["alias"]
    Player.objects.filter(pk=teacher.id).update(alias="Eager Caracal 13")
    for path in "staff", "audit-log":
        shown = str(school.admin.get(f"/schools/{school.id}/{path}", headers={"Accept-Language": "fr"}))
        assert ("Caracal Enthousiaste 13" in shown, "Eager" in shown) == (True, False), path


def test_a_token_with_a_wrong_claim_is_refused_for_that_claim(issuer, sign_in):
    now = int(time.time())
    wrong = {
        "iss": [None, "https://issuer.example", issuer.url + "/", [issuer.url]],
        "aud": [None, "other", [], ["other", "addicat"], {"addicat": 1}],
        "exp": [None, now - 120, "never"],
        "iat": [None, now + 600],
        "nbf": [now + 600],
        "sub": [None, "", 7, "a\0b", "x" * 256],
    }
    for claim, values in wrong.items():
        for value in values:
            assert fault(sign_in(status=401, **{claim: value})) == claim, value
    assert not Identity.objects.exists()
    sign_in(aud=["other", "addicat"], azp="phone", iat=now + 30)


def test_a_forged_or_unsigned_token_is_refused_and_spends_no_nonce(issuer, anyone):
    def encoded(part):
        return base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=")

    good = GOOGLE | issuer.proof(anyone)
    claims, key = issuer.claims(good["nonce"]), issuer.keys[0]
    header, _, signature = good["id_token"].split(".")
    shared = jwk.OctKey.import_key(CLIENT_SECRET)
    tokens = {
        issuer.sign(claims, new_key(kid=key.kid)): "signature",
        f"{header}.{encoded(claims)}.{signature}": "signature",
        f"{header}.{encoded(claims)}.": "signature",
        f"{encoded({'alg': 'RS256', 'kid': key.kid})}.{encoded(claims)}.{signature}": "signature",
        f"{encoded({'alg': 'none'})}.{encoded(claims)}.": "alg",
        f"{encoded({'alg': []})}.{encoded(claims)}.": "alg",
        jwt.encode({"alg": "HS256", "kid": key.kid}, claims, shared): "alg",
        f"{header}.{encoded([])}.{signature}": "format",
        f"{encoded(['alg'])}.{encoded(claims)}.{signature}": "format",
        "é.é.é": "format",
        "nonsense": "format",
        issuer.proof(anyone)["id_token"]: "nonce",
        issuer.sign(claims | {"nonce": None}): "nonce",
    }
    for token, part in tokens.items():
        assert fault(anyone.post("/tokens/oidc", good | {"id_token": token}, status=401)) == part, token
    anyone.post("/tokens/oidc", good)


def test_a_nonce_is_the_servers_own_and_works_once_for_half_an_hour(wait, issuer, anyone):
    times = {"exp": time.time() + 9999, "auth_time": time.time() + 29 * 60}
    used, late = (GOOGLE | issuer.proof(anyone, **times) for _ in range(2))
    account = Caller.of(anyone.post("/tokens/oidc", used))
    made_up = GOOGLE | {"id_token": issuer.sign(issuer.claims("mine")), "nonce": "mine"}
    wait(minutes=29)
    housekeeping.tidy()
    assert account.refusal("POST", "/me/confirm", used) == (401, "invalid_nonce")
    for body in used, made_up:
        assert anyone.refusal("POST", "/tokens/oidc", body) == (401, "invalid_nonce")
    wait(minutes=2)
    assert anyone.refusal("POST", "/tokens/oidc", late) == (401, "invalid_nonce")
    wait(minutes=30)
    housekeeping.tidy()
    assert not SpentNonce.objects.exists()


def test_microsofts_issuer_follows_the_tenant_and_each_key_signs_only_for_its_own(issuer, settings, sign_in):
    def of(tenant):
        return f"{issuer.url}/{tenant}/v2.0"

    def microsoft(tenant, status=201, **claims):
        usual = {"sub": "7", "tid": tenant, "iss": of(tenant)}
        return sign_in(provider="microsoft", status=status, **usual | claims)

    issuer.announced = {"issuer": of("{tenantid}")}
    issuer.keys = personal, _ = [new_key(issuer=of(PERSONAL)), new_key(issuer=of("{tenantid}"))]
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider("microsoft", "/common/v2.0")]
    assert microsoft(TENANT)["player"]["id"] != microsoft(OTHER_TENANT)["player"]["id"]
    microsoft(PERSONAL, key=personal)
    schemeless = of(TENANT).removeprefix("http://")
    for wrong in {"key": personal}, {"tid": OTHER_TENANT}, {"tid": None}, {"iss": schemeless}:
        assert fault(microsoft(TENANT, 401, **wrong)) == "iss"
    assert fault(microsoft("{tenantid}", 401)) == "iss"

    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider("microsoft", "/organizations/v2.0")]
    assert fault(microsoft(PERSONAL, 401, key=personal)) == "iss"
    issuer.announced = {"issuer": of(TENANT)}
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider("microsoft", "/hill.example/v2.0")]
    assert not microsoft(TENANT)["created"]
    assert fault(microsoft(OTHER_TENANT, 401)) == "iss"


def test_a_new_key_works_at_once_and_unknown_keys_are_seldom_asked_about(issuer, sign_in, later):
    sign_in()
    old, issuer.keys = issuer.keys[0], [new_key()]
    sign_in()
    for key in old, *(new_key() for _ in range(10)):
        assert fault(sign_in(key=key, status=401)) == "signature"
    assert issuer.asked.count("/keys") == 2
    later(11)
    issuer.keys.append(new_key())
    sign_in()
    withdrawn = issuer.keys.pop()
    later(3601)
    assert fault(sign_in(key=withdrawn, status=401)) == "signature"


def test_known_keys_outlast_an_outage_by_a_day(issuer, sign_in, later):
    sign_in()
    issuer.answer = (500, b"{}")
    later(3601)
    sign_in()
    assert sign_in(key=new_key(), status=503)["code"] == "provider_unavailable"
    later(24 * 3600)
    sign_in(status=503)


@pytest.mark.parametrize(
    ("breakage", "logged"),
    [
        ({"answer": (302, b"{}")}, "answered 302"),
        ({"answer": (200, b"<html>")}, "no JSON object"),
        ({"answer": (200, b" " * 600_000 + b"{}")}, "more than 524288 bytes"),
        ({"announced": {"issuer": "https://issuer.example"}}, "calls itself 'https://issuer.example'"),
        ({"announced": {"authorization_endpoint": "javascript:1"}}, "authorization_endpoint is not"),
        ({"keys": []}, "no public key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_provider_is_a_503_whose_cause_is_logged(issuer, sign_in, later, caplog, breakage, logged):
    sound = {name: getattr(issuer, name) for name in breakage}
    key = issuer.keys[0]
    vars(issuer).update(breakage)
    assert "Sign-in with Google" in sign_in(key=key, status=503)["detail"]
    assert logged in caplog.text
    vars(issuer).update(sound)
    sign_in(status=503)
    later(11)
    sign_in()


def test_linking_and_unlinking_need_a_confirmation_and_never_take_the_last_way_in(issuer, settings, sign_in):
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider(), issuer.provider("hill", "/")]
    parent, path = Caller.account("mum"), "/me/identities/google"
    proof = issuer.proof(parent, sub="7")
    assert parent.refusal("PUT", path, proof) == (403, "confirmation_required")
    parent.post("/me/confirm", {"password": PASSWORD})
    assert parent.put(path, proof) == parent.put(path, proof)
    assert sign_in(sub="7")["player"]["id"] == parent.id
    assert parent.refusal("PUT", path, issuer.proof(parent, sub="8")) == (409, "provider_linked")
    assert parent.refusal("PUT", "/me/identities/other", proof) == (404, "not_found")

    teacher = Caller.of(sign_in(sub="8"))
    assert teacher.refusal("DELETE", path) == (403, "confirmation_required")
    refusals = {
        (403, "identity_not_linked"): issuer.proof(teacher, sub="7"),
        (401, "invalid_id_token"): issuer.proof(teacher, sub="8", auth_time=time.time() - 600),
        (400, "invalid"): {},
    }
    for refusal, proof in refusals.items():
        assert teacher.refusal("POST", "/me/confirm", GOOGLE | proof) == refusal
    for auth_time in (None, 0, True, "now", time.time() + 600):
        proof = GOOGLE | issuer.proof(teacher, sub="8", auth_time=auth_time)
        assert fault(teacher.post("/me/confirm", proof, status=401)) == "auth_time"
    teacher.post("/me/confirm", GOOGLE | issuer.proof(teacher, sub="8", auth_time=time.time()))
    assert teacher.refusal("DELETE", path) == (409, "last_sign_in_method")
    hill = "/me/identities/hill"
    assert teacher.refusal("PUT", hill, issuer.proof(teacher, sub="7")) == (409, "identity_taken")
    teacher.put(hill, issuer.proof(teacher, sub="9"))
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider()]
    assert teacher.refusal("DELETE", path) == (409, "last_sign_in_method")
    teacher.delete(hill)
    teacher.put("/me/credentials", {"username": "teacher", "password": PASSWORD})
    for _ in range(2):
        teacher.delete(path)
    assert sign_in(sub="8")["created"]


def test_a_device_that_is_signed_out_while_the_provider_is_asked_links_nothing(issuer, monkeypatch):
    lost = Caller.account("mum")
    owner = Caller.of(Caller().post("/tokens", {"username": "mum", "password": PASSWORD}))
    lost.post("/me/confirm", {"password": PASSWORD})
    verify = id_tokens.verify

    def verify_during_a_sign_out(*given):
        owner.delete("/tokens")
        return verify(*given)

    monkeypatch.setattr(id_tokens, "verify", verify_during_a_sign_out)
    assert lost.refusal("PUT", "/me/identities/google", issuer.proof(lost)) == (401, "invalid_token")
    assert owner.get("/me/identities")["results"] == []


def test_identities_are_exported_and_erased(issuer, sign_in):
    account = Caller.of(sign_in(sub="7", email="mum@example.org"))
    [exported] = account.get("/me/export")["identities"]
    assert (exported["subject"], exported["email"]) == ("7", "mum@example.org")
    account.post("/me/confirm", GOOGLE | issuer.proof(account, sub="7", auth_time=time.time()))
    account.delete("/me")
    assert not Identity.objects.exists()
    assert sign_in(sub="7")["created"]


def test_only_who_began_a_code_flow_can_finish_it_even_if_the_provider_ignores_pkce(issuer, anyone):
    mine, theirs, path = issuer.code_exchange(anyone), issuer.code_exchange(anyone), "/tokens/oidc/codes"
    seen_in_addresses = {"code": theirs["code"], "nonce": theirs["nonce"]}
    assert anyone.errors("POST", path, mine | seen_in_addresses) == {"code_verifier": "wrong_code"}
    assert fault(anyone.post(path, mine | {"code": theirs["code"]}, status=401)) == "nonce"
    assert anyone.post("/tokens/oidc", anyone.post(path, mine))["created"]
    issuer.answer = (401, b'{"error": "invalid_client"}')
    assert anyone.refusal("POST", path, theirs) == (503, "provider_unavailable")


@pytest.mark.parametrize(
    ("provider", "prompts"),
    [("google", ["select_account"] * 2), ("microsoft", ["select_account", "login"]), ("hill", ["login"] * 2)],
)
def test_a_provider_is_told_to_ask_who_is_there(issuer, settings, anyone, provider, prompts):
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider(provider)]
    body = {"provider": provider, "redirect_uri": issuer.url}
    flows = [anyone.post("/tokens/oidc/flows", body | {"purpose": each}) for each in ("sign_in", "confirm")]
    assert [dict(parse_qsl(urlsplit(flow["url"]).query))["prompt"] for flow in flows] == prompts
    assert ["max_age=60" in flow["url"] for flow in flows] == [False, True]
    assert not any(flow["code_verifier"] in flow["url"] for flow in flows)


@pytest.mark.parametrize(
    ("secret", "method", "in_form"),
    [
        (CLIENT_SECRET, "client_secret_basic", set()),
        (CLIENT_SECRET, "client_secret_post", {"client_id", "client_secret"}),
        ("", "none", {"client_id"}),
    ],
)
def test_the_client_names_itself_in_one_way_only(issuer, settings, anyone, secret, method, in_form):
    settings.ADDICAT_OIDC_PROVIDERS = [replace(issuer.provider(), client_secret=secret)]
    issuer.announced = {"token_endpoint_auth_methods_supported": [method]}
    anyone.post("/tokens/oidc/codes", issuer.code_exchange(anyone))
    form, headers = issuer.last_request
    assert (form.keys() & {"client_id", "client_secret"}, "Authorization" in headers) == (
        in_form,
        not in_form,
    )


def test_the_server_describes_itself_to_anyone(issuer, settings, anyone, sign_in):
    settings.ADDICAT_PRIVACY_URL = "https://cards.example.org/privacy"
    server = anyone.get("/server")
    assert (server["privacy_url"], "oidc" in server["features"]) == (settings.ADDICAT_PRIVACY_URL, True)
    assert [(each["id"], each["issuer"]) for each in server["providers"]] == [("google", issuer.url)]
    assert CLIENT_SECRET not in str(server)

    settings.ADDICAT_OIDC_PROVIDERS, settings.ADDICAT_PRIVACY_URL = [], ""
    server = anyone.get("/server")
    assert (list(server), server["providers"]) == (["version", "features", "languages", "providers"], [])
    assert not {"oidc", "reset_mail", "webhooks"} & set(server["features"])
    assert sign_in(status=400)["errors"][0]["code"] == "unknown_provider"
