"""How a request says what to play: a kind with its options, and where the cards come from."""

from typing import Any

from accounts.errors import Invalid
from addicat_service.api.core.fields import Body, Choice, Flag, Id
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.kinds import KINDS
from games.engine.decks import FAMILIES
from games.progress import assignments
from games.progress.models import Assignment

PLAN_FIELDS = ("kind", "deck_id", "family", "adaptive")


class WithPlan(Body):
    """Adds where a game's cards come from, and a sub-object of options named after each kind of game."""

    deck_id = Id(required=False, help_text="One of the caller's decks. By default `box`.")
    family = Choice(FAMILIES, required=False, help_text="Instead of a deck: a fact family to practise.")
    adaptive = Flag(required=False, help_text="Instead of a deck: cards drawn to suit those who play.")

    def get_fields(self) -> dict[str, Any]:
        options = {
            key: kind.options(required=False, help_text=f"Options, when `kind` is `{key}`.")
            for key, kind in KINDS.items()
        }
        return super().get_fields() | options


def take_plan(asked: Json, assignment: Assignment | None = None) -> Json:
    """Takes what is to be played out of a body, with its kind's sub-object renamed `options`.

    Another kind's sub-object is an error. The body may repeat what its `assignment` sets, but not differ.
    """
    kind = assignment.kind if assignment else asked.get("kind")
    if kind is None:
        raise Invalid("kind", "required")
    if asked.get("kind", kind) != kind:
        raise Invalid("kind", "set_by_assignment")
    for key in KINDS:
        if key in asked and key != kind:
            raise Invalid(key, "other_kind", kind=kind)
    wanted = {name: asked.pop(name) for name in PLAN_FIELDS if name in asked}
    options = asked.pop(kind, {})
    if assignment:
        plan = assignments.plan_of(assignment)
        differing = [name for name, value in wanted.items() if value != getattr(plan, name)]
        differing += [f"{kind}.{name}" for name, value in options.items() if value != plan.options.get(name)]
        if differing:
            raise Invalid(differing[0], "set_by_assignment")
    return wanted | {"options": options}
