"""What a server says of itself: its version and features, its OpenAPI schema and the page that browses it."""

from functools import cache
from importlib.metadata import version

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView

from accounts.oidc import providers
from addicat_languages import offered
from addicat_service.api.core.fields import Choice, Query
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import AlwaysJson, OpenRoute, operation
from addicat_service.api.core.shapes import Json, Shape, many, present, text

VERSION = version("addicat")
FEATURES = {
    "calls": "Games in which players call the totals.",
    "practices": "Practice, and answers sent from offline play.",
    "inbox": "The inbox, presence and invitations.",
    "blocks": "Blocking a player.",
    "reports": "Reporting a player to the operator.",
    "parental_controls": "`plays_with`, a child's games, and making a guest a child.",
    "devices": "The list of an account's tokens.",
    "protected_accounts": "`protected`, and confirmations.",
    "school_keys": "Schools' keys, rosters that stay in step, and a school's answers.",
    "home_links": "Home codes, and parents who follow a pupil.",
    "oidc": "Sign-in with a provider. Only if the operator lists one.",
    "reset_mail": "Codes for password resets are sent by e-mail. Only if the operator names a mail server.",
    "webhooks": "Webhooks are sent. Only if the operator names a receiver.",
}
RENDERERS = {"yaml": OpenApiYamlRenderer, "json": OpenApiJsonRenderer}


class ProviderShape(Shape):
    """An OpenID Connect provider with which teachers and parents can sign in."""

    id = text("What requests call it, such as `google` or `microsoft`.")
    name = text("Its name, for a button.")
    issuer = text("Where its discovery document is, under `/.well-known/openid-configuration`.")
    client_id = text("The server's client id there, which an SDK may need as the ID token's audience.")


class ServerShape(Shape):
    """A server's version and abilities, and its operator's pages."""

    version = text("The service's version. Branch on `features` rather than on this.")
    features = many(
        str,
        "What it offers. More values may be added.\n"
        + "".join(f"\n* `{name}`: {meaning}" for name, meaning in FEATURES.items()),
    )
    languages = many(str, "The codes of the languages in which it answers.")
    providers = many(ProviderShape, "The sign-in providers, in the operator's order.")
    privacy_url = text("The operator's privacy policy.", required=False)
    support_url = text("Where to ask the operator for help: a page, or a `mailto:` address.", required=False)


class Server(OpenRoute, url="server"):
    @operation("getServer", "Describe this server", reply=ServerShape)
    def get(self) -> Json:
        """Returns the server's version, features and sign-in providers. It needs no token."""
        needs = {
            "oidc": providers.listed(),
            "reset_mail": settings.EMAIL_HOST,
            "webhooks": settings.ADDICAT_WEBHOOK_URL,
        }
        return present(
            version=VERSION,
            features=[name for name in FEATURES if needs.get(name, True)],
            languages=offered(),
            providers=[ProviderShape.of(each) for each in providers.listed().values()],
            privacy_url=settings.ADDICAT_PRIVACY_URL,
            support_url=settings.ADDICAT_SUPPORT_URL,
        )


class SchemaQuery(Query):
    format = Choice(RENDERERS, default="yaml")


class SchemaView(OpenRoute):
    @operation("getSchema", "Get this schema", query=SchemaQuery, status=200, exclude=True, lane=HEAVY)
    def get(self, query: Json) -> HttpResponse:
        return HttpResponse(_rendered(query["format"]), content_type=f"application/{query['format']}")


class DocsView(SpectacularSwaggerSplitView):
    authentication_classes = []
    content_negotiation_class = AlwaysJson


@cache
def _rendered(format: str) -> bytes:
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return bytes(RENDERERS[format]().render(schema, renderer_context={}))
