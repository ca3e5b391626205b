"""The blocks of the caller, or of the caller's child."""

from functools import partial

from accounts import families, players
from accounts.models import Player
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import page
from addicat_service.api.core.shapes import Json, Shape, moment, text
from games.models import Block
from games.safety import blocks, who_may_play
from games.safety.typed_names import name_seen_by, seat_name

CANNOT_BLOCK = ["own_family", "too_many_blocks"]


class BlockShape(Shape):
    """A player who is blocked."""

    player_id = text("The blocked player.", source="blocked_id")
    name = text("Their name as the caller reads it in the last game before the block, or else their alias.")
    created_at = moment("When they were blocked.")

    def get_name(self, block: Block) -> str | None:
        seat, viewer = block.seat, self.context["viewer"]
        return seat_name(seat.game, seat, viewer) if seat else name_seen_by(viewer, block.blocked)


class BlockRoute(Route):
    def page_of_blocks(self, query: Json, owner: Player) -> Json:
        return page(self.request, query, blocks.blocks_of(owner), partial(BlockShape.of, viewer=self.player))


class Blocks(BlockRoute, url="me/blocks"):
    @operation("listBlocks", "List my blocks", lists=BlockShape, refusals=["managed_account"])
    def get(self, query: Json) -> Json:
        """Lists the players whom the caller has blocked, newest first. A pupil is refused."""
        who_may_play.require_not_pupil(self.player)
        return self.page_of_blocks(query, self.player)


class OneBlock(BlockRoute, url="me/blocks/<id:player_id>"):
    @operation("blockPlayer", "Block a player", reply=BlockShape, refusals=["managed_account", *CANNOT_BLOCK])
    def put(self, player_id: str) -> Json:
        """Keeps two families from being matched, invited or seated by a code. The other is not told.

        Their begun games are abandoned, but an account or a guest resigns a ranked game of their own.
        A player can have 500 blocks. It is safe to send again.
        """
        who_may_play.require_not_pupil(self.player)
        return BlockShape.of(blocks.block(self.player, player_id, self.player), viewer=self.player)

    @operation("unblockPlayer", "Remove a block", refusals=["managed_account", "confirmation_required"])
    def delete(self, player_id: str) -> None:
        """Removes the caller's block on a player, and is safe to send again. A child must ask a parent."""
        players.require_unmanaged(self.player)
        if self.player.children.exists():  # The block shields them too.
            self.require_confirmation()
        blocks.unblock(self.player, player_id)


class ChildBlocks(BlockRoute, url="me/children/<id:child_id>/blocks"):
    @operation("listChildBlocks", "List a child's blocks", lists=BlockShape)
    def get(self, child_id: str, query: Json) -> Json:
        """Lists a child's blocks, newest first, whether the child or the parent made them."""
        return self.page_of_blocks(query, families.access_child(self.player, child_id))


class OneChildBlock(BlockRoute, url="me/children/<id:child_id>/blocks/<id:player_id>"):
    @operation("blockForChild", "Block a player for a child", reply=BlockShape, refusals=CANNOT_BLOCK)
    def put(self, child_id: str, player_id: str) -> Json:
        """Blocks a player in the child's name. It ends games as the parent's own block would."""
        child = families.access_child(self.player, child_id)
        return BlockShape.of(blocks.block(child, player_id, self.player), viewer=self.player)

    @operation("unblockForChild", "Remove a child's block", refusals=["confirmation_required"])
    def delete(self, child_id: str, player_id: str) -> None:
        """Removes a child's block on a player. It is safe to send again."""
        child = families.access_child(self.player, child_id)
        self.require_confirmation()
        blocks.unblock(child, player_id)
