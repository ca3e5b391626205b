"""Letters for home, and the routes by which a parent follows a pupil and signs them in there."""

from django.utils import timezone

from accounts.attempts import CODES_OF_ADDRESS, CODES_OF_PLAYER
from accounts.schools import access, classes, homes
from accounts.schools.models import HomeLink
from addicat_service.api.accounts.children import ChildDevice
from addicat_service.api.accounts.players import SessionShape
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Body, Id, Items, Text
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import OLDEST_FIRST, page, page_of
from addicat_service.api.core.shapes import GIVEN, Json, Shape, label_field, moment, text
from addicat_service.api.progress.player_report import PlayerProgressShape, ProgressQuery, progress_of
from addicat_service.api.schools.pupil_sign_in import qr_code


class HomeCodeShape(Shape):
    """What to print in one pupil's letter for home."""

    pupil_id = text("The pupil's id.", source="pk")
    first_name = text("Their first name.")
    label = label_field()
    language = text(
        "Their own language, in which to write the letter.", required=False, source="player.language"
    )
    code = text("Links up to two accounts at `POST /me/pupils`. It is not shown again.", source=GIVEN)
    url = text("A link to this server's pages that ends with the code.", source=GIVEN)
    qr_code = text("That link's QR code, as a `data:` URL of an SVG image.", source=GIVEN)
    expires_at = moment("When the code stops working.", source=GIVEN)


class HomeLinkShape(Shape):
    """A link between a pupil and a parent's account."""

    id = text("The link's id.")
    pupil_id = text("The pupil.")
    parent_id = text("The account.")
    parent_name = text("For staff: its display name, or else its username.", required=False, source=GIVEN)
    linked_at = moment("When it was made.", source="created_at")


class LinkedPupilShape(Shape):
    """A pupil, as a linked parent sees them."""

    id = text("The pupil's id.", source="pupil_id")
    first_name = text("Their first name.", source="pupil.first_name")
    last_name = text("Their last name, if the school gave one.", required=False, source="pupil.last_name")
    school_name = text("Their school's name.", source="pupil.school.name")
    linked_at = moment("When the caller was linked.", source="created_at")


class NewHomeCodes(Body):
    """Whose letters to print. It may be empty."""

    example = {"pupil_ids": ["u4kb6wm2xe7qz3hd5ncy2rvf"]}

    pupil_ids = Items(Id(), 1, classes.MAX_CLASS_SIZE, required=False, help_text="By default everyone.")


class LetterCode(Body):
    """The code in a letter from school."""

    example = {"code": "K7M 2QX RD4 W9T"}

    code = Text(60, help_text="Case, spaces and hyphens do not matter.")


class HomeCodes(Route, url="classes/<id:class_id>/home-codes"):
    @operation(
        "createHomeCodes",
        "Make codes for letters home",
        body=NewHomeCodes,
        reply=page_of(HomeCodeShape),
        status=201,
        refusals=["class_archived", "confirmation_required"],
        lane=HEAVY,
    )
    def post(self, class_id: str, body: Json) -> Json:
        """Makes a code for each pupil, which lasts 30 days, and gives them all in one page, by name.

        A pupil's five newest codes all work, so printing again spoils no letter that has gone home.
        """
        school_class = access.access_class(self.player, class_id, live=True)
        pupils = classes.chosen_pupils(school_class, body.get("pupil_ids"))
        self.require_confirmation()
        until = timezone.now() + homes.CODE_LIFETIME
        codes, results = homes.make_codes(self.token, school_class, pupils), []
        for pupil in pupils:
            if code := codes.get(pupil.pk):
                url = f"{self.request.build_absolute_uri('/')}#/letter/{code}"
                results.append(
                    HomeCodeShape.of(pupil, code=code, url=url, qr_code=qr_code(url), expires_at=until)
                )
        return {"results": results}


class PupilHomeCodes(Route, url="pupils/<id:pupil_id>/home-codes"):
    @operation("endHomeCodes", "End a pupil's home codes")
    def delete(self, pupil_id: str) -> None:
        """Ends the codes in all of a pupil's letters, as when one has gone astray. Links stay."""
        homes.withdraw(self.player, access.access_pupil(self.player, pupil_id))


class HomeLinks(Route, url="classes/<id:class_id>/home-links"):
    @operation("listHomeLinks", "List who is linked", lists=HomeLinkShape)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists the accounts that are linked to the class's pupils, oldest link first."""
        pupils = access.pupils_of(self.player).filter(classes=access.access_class(self.player, class_id))
        links = HomeLink.objects.filter(pupil__in=pupils).select_related("parent")

        def show(link: HomeLink) -> Json:
            return HomeLinkShape.of(link, parent_name=link.parent.staff_name)

        return page(self.request, query, links, show, OLDEST_FIRST)


class OneHomeLink(Route, url="pupils/<id:pupil_id>/home-links/<id:link_id>"):
    @operation("endHomeLink", "End a parent's link")
    def delete(self, pupil_id: str, link_id: str) -> None:
        """Ends a link and its home tokens. The pupil's codes end too, so that no letter restores it."""
        homes.withdraw(self.player, access.access_pupil(self.player, pupil_id), link_id)


class MyPupils(Route, url="me/pupils"):
    @operation("listMyPupils", "List the pupils whom I follow", lists=LinkedPupilShape, for_accounts=True)
    def get(self, query: Json) -> Json:
        """Lists the pupils to whom the caller is linked as a parent, in the order of linking."""
        return page(self.request, query, homes.links_of(self.player), LinkedPupilShape.of, OLDEST_FIRST)

    @operation(
        "linkPupil",
        "Follow a pupil",
        body=LetterCode,
        reply=LinkedPupilShape,
        status=201,
        for_accounts=True,
        refusals=["unknown_code", "too_many_home_links"],
    )
    def post(self, body: Json) -> Json:
        """Links the caller's account to the pupil of a home code. It is safe to send again."""
        with (
            CODES_OF_PLAYER.guard(self.player.id, "unknown_code"),
            CODES_OF_ADDRESS.guard(rates.address_of(self.request), "unknown_code"),
        ):
            return LinkedPupilShape.of(homes.link(self.token, body["code"]))


class MyPupil(Route, url="me/pupils/<id:pupil_id>"):
    @operation("unlinkPupil", "Stop following a pupil", refusals=["confirmation_required"])
    def delete(self, pupil_id: str) -> None:
        """Ends the caller's link, and its home tokens. Nothing changes at school."""
        link = homes.access_link(self.player, pupil_id)
        self.require_confirmation()
        homes.end(self.player, self.player.home_links.filter(pk=link.pk))


class MyPupilProgress(Route, url="me/pupils/<id:pupil_id>/progress"):
    @operation(
        "getMyPupilProgress",
        "Get a linked pupil's progress",
        query=ProgressQuery,
        reply=PlayerProgressShape,
        lane=HEAVY,
    )
    def get(self, pupil_id: str, query: Json) -> Json:
        """Reports a linked pupil's progress, as their own `/me/progress` does."""
        return progress_of(homes.access_link(self.player, pupil_id).pupil.player, query)


class HomeTokens(Route, url="me/pupils/<id:pupil_id>/tokens"):
    @operation("signInAtHome", "Get a home token", body=ChildDevice, reply=SessionShape, status=201)
    def post(self, pupil_id: str, body: Json) -> Json:
        """Issues a lasting token for the device on which a linked pupil practises at home.

        Its scope is `home`: the pupil's own practices, assignments and progress, and games with nobody else.
        """
        return SessionShape.of(homes.sign_in(self.token, pupil_id, **body))
