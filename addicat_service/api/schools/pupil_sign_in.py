"""Routes by which pupils sign in: with a class code, their name and three pictures, or a QR card."""

import segno
from django.templatetags.static import static

from accounts.attempts import CODES_OF_ADDRESS
from accounts.errors import Invalid
from accounts.schools import access, pupils, sign_in
from accounts.schools.models import Pupil, SchoolClass
from accounts.schools.pictures import LENGTH, PICTURES
from addicat_service.api.accounts.players import SessionShape
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Body, Id, Items, Text, invalid
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import OpenRoute, Route, operation
from addicat_service.api.core.paging import page_by_name, page_of
from addicat_service.api.core.shapes import GIVEN, Json, Shape, label_field, many, text

BY_PICTURES = ("class_code", "pupil_id", "pictures")


class PictureId(Id):
    """A picture's id. It is text and not an enum, so a typed client can pass on any id that it got."""

    def read(self, text: str) -> str:
        if text not in PICTURES:
            raise invalid("invalid_choice", choices=", ".join(PICTURES))
        return text


class PupilSignIn(Body):
    """A pupil's credentials: either `class_code`, `pupil_id` and `pictures`, or `card_secret`."""

    example = {
        "class_code": "K7M2QXRD4",
        "pupil_id": "u4kb6wm2xe7qz3hd5ncy2rvf",
        "pictures": ["fish", "sun", "boat"],
    }

    class_code = Text(40, required=False, help_text="Case, spaces and hyphens do not matter.")
    pupil_id = Id(required=False, help_text="From `GET /class-codes/{code}`.")
    pictures = Items(PictureId(), LENGTH, LENGTH, required=False, help_text="Three picture ids, in order.")
    card_secret = Text(500, required=False, help_text="A card's secret, or the whole text of its QR code.")
    tablet_id = Id(
        required=False,
        help_text="Any random text, the same for pupils who share a tablet. They sit together.",
    )


class PictureShape(Shape):
    """One of the twelve sign-in pictures."""

    id = text("Its id.")
    name = text("What it shows, in the language of `Accept-Language`.")
    svg_url = text("Its drawing.")


class PupilNameShape(Shape):
    """A name for a pupil to choose."""

    id = text("The pupil's id.")
    name = text("Their first name, with one initial at most and then a number to tell namesakes apart.")


class ClassNamesShape(Shape):
    """A class's name, and its pupils' names to choose from when signing in."""

    class_name = text("The class's name.")
    pupils = many(PupilNameShape, "Its pupils, by name.")


class SignInCardShape(Shape):
    """What to print on one pupil's card."""

    pupil_id = text("The pupil's id.", source="pk")
    first_name = text("Their first name.")
    last_name = text("Their last name, if the school gave one.", required=False)
    label = label_field()
    list_name = text("The name that they pick in the list behind the class code.", source=GIVEN)
    class_code = text("The class's code.", source=GIVEN)
    pictures = many(str, "The ids of their three pictures, in order.")
    card_secret = text("Signs the pupil in at `POST /pupil-tokens`, until the card is renewed.")
    url = text(
        "The text of the QR code: a link to this server's pages that ends with the secret.", source=GIVEN
    )
    qr_code = text("The QR code, as a `data:` URL of an SVG image.", source=GIVEN)


def qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=4, light="#fff")


def _list_names(school_class: SchoolClass) -> dict[str, str]:
    """The names behind a class's code, in order, by pupil's id."""
    found = list(school_class.pupils.order_by(*pupils.IN_ORDER))
    return {pupil.pk: name for pupil, name in zip(found, pupils.short_labels(found), strict=True)}


class Pictures(OpenRoute, url="pictures"):
    @operation("listPictures", "List the sign-in pictures", reply=page_of(PictureShape))
    def get(self) -> Json:
        """Lists all twelve pictures, in one page."""
        urls = {key: self.request.build_absolute_uri(static(f"pictures/{key}.svg")) for key in PICTURES}
        return {
            "results": [{"id": key, "name": str(PICTURES[key]), "svg_url": url} for key, url in urls.items()]
        }


class ClassNames(OpenRoute, url="class-codes/<str:class_code>"):
    @operation("getClassNames", "Get the names in a class", reply=ClassNamesShape, refusals=["unknown_code"])
    def get(self, class_code: str) -> Json:
        """Lists the names from which a pupil picks their own, before choosing their pictures.

        Case, spaces and hyphens in the code do not matter.
        """
        with CODES_OF_ADDRESS.guard(rates.address_of(self.request), "unknown_code"):
            school_class = sign_in.class_with_code(class_code)
        return {
            "class_name": school_class.name,
            "pupils": [{"id": pk, "name": name} for pk, name in _list_names(school_class).items()],
        }


class PupilTokens(OpenRoute, url="pupil-tokens"):
    @operation(
        "signInPupil",
        "Sign a pupil in",
        body=PupilSignIn,
        reply=SessionShape,
        status=201,
        refusals=["wrong_pictures", "pupil_locked", "unknown_code", "class_closed"],
    )
    def post(self, body: Json) -> Json:
        """Checks a pupil's pictures or card, and issues a token that lasts 12 hours.

        It revokes the pupil's tokens that have another `tablet_id`.

        Ten wrong tries lock that pupil's pictures until staff unlock them. Sixty in an hour close picture
        sign-in for the class. A card works in both cases.
        """
        tablet_id = body.pop("tablet_id", "")
        if "card_secret" in body:
            if len(body) > 1:
                raise Invalid("card_secret", "card_or_pictures")
            # A card's secret is too long to guess, so it needs no limit, and works when codes do not.
            return SessionShape.of(sign_in.with_card(body["card_secret"].rpartition("/")[2], tablet_id))
        for field in BY_PICTURES:
            if field not in body:
                raise Invalid(field, "card_or_pictures")
        with CODES_OF_ADDRESS.guard(rates.address_of(self.request), "unknown_code"):
            return SessionShape.of(sign_in.with_pictures(**body, tablet_id=tablet_id))


class Cards(Route, url="classes/<id:class_id>/cards"):
    @operation("listSignInCards", "Get a class's sign-in cards", lists=SignInCardShape, lane=HEAVY)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists what to print on each pupil's card, by name.

        A card stays the same until the pupil's pictures are reset or one of their staff leaves, so it can be
        printed again. An archived class has none for a pupil who has moved on.
        """
        school_class = access.access_class(self.player, class_id)
        site, names = self.request.build_absolute_uri("/"), _list_names(school_class)
        code = school_class.code

        def show(pupil: Pupil) -> Json:
            # After the #, a browser keeps the secret out of every request and log.
            url, name = f"{site}#/card/{pupil.card_secret}", names.get(pupil.pk, pupil.first_label)
            return SignInCardShape.of(pupil, list_name=name, class_code=code, url=url, qr_code=qr_code(url))

        reached = school_class.pupils.exclude(pk__in=access.moved_on(self.player, school_class))
        return page_by_name(self.request, query, reached, show)
