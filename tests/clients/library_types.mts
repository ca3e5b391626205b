// Compiled, never run: what the library's types allow and refuse.
import { createClient, Problem, type Schema } from "addicat-client";

const api = createClient({ url: "", storage: localStorage });
const game_id = "g";
const { events, game } = await api.get("/games/{game_id}/events", { game_id, query: { after: 1 } });

for (const event of events) {
  if (event.type === "card_turned") event.position satisfies number;
  if (event.type === "game_ended") event.winners satisfies number[];
  // @ts-expect-error A pass has no total.
  if (event.type === "total_called") event.total satisfies number;
  // @ts-expect-error Only some events have a position.
  event.position satisfies number;
  // @ts-expect-error There is no such type.
  event.type === "card_truned";
}
"(unknown)" satisfies Schema<"GameEvent">["type"];
for (const move of game.legal_moves) if (move.type === "place") move.pile satisfies number;
for await (const deck of api.each("/decks")) deck.id satisfies string;
for await (const frame of api.replay({ game_id })) frame.index satisfies number;
api.get("/me", { as: "a bare token" });

// @ts-expect-error There is no such route.
api.get("/gaems");
// @ts-expect-error The route takes no DELETE.
api.delete("/server");
// @ts-expect-error The id is missing.
api.get("/games/{game_id}");
// @ts-expect-error The body is missing.
api.post("/games/join");
// @ts-expect-error The field is `code`.
api.post("/games/join", { body: { join_code: "ABC" } });
// @ts-expect-error A call needs its total.
api.post("/games/{game_id}/moves", { game_id, body: { type: "call", seat: 0, turn: 0 } });

export const isStale = (error: unknown) => error instanceof Problem && error.code === "stale_turn";
// @ts-expect-error There is no such code.
export const isMisspelt = (error: Problem) => error.code === "stale_trun";
