// The ways to a table: making a game, joining one, and finding one.

/** @import { WantsCalls } from "./calls-choice.js" */

import { api, Problem } from "../core/api.js";
import { go } from "../core/router.js";
import { currentSession, keptGuest } from "../core/sessions.js";
import { signIn } from "../core/signing.js";

/**
 * Goes to the game that `find` gives. A new guest is signed in only then, since signing in draws the page
 * afresh, which would lose a refusal and what was typed.
 * @param {(as: Schema<"Session">) => Promise<Schema<"Game">>} find
 */
async function sitDown(find) {
  const as = currentSession() ?? keptGuest.get() ?? (await api.post("/players"));
  if (!currentSession()) keptGuest.set(as);
  const game = await find(as);
  go(`/games/${game.id}`);
  if (!currentSession()) signIn(as);
}

/**
 * @param {string} code
 * @param {WantsCalls} wantsCalls
 */
export function joinGame(code, wantsCalls) {
  return sitDown(async (as) => api.post("/games/join", { body: { code, calls: await wantsCalls(as) }, as }));
}

/** A game whose companions have not all joined yet, so that trying again goes on with it. */
let unfilled = /** @type {{ wish: string, game: Schema<"Game"> } | undefined} */ (undefined);

/**
 * @param {Schema<"NewGame">} plan
 * @param {WantsCalls} wantsCalls
 * @param {Schema<"Session">[]} companions Pupils at the same tablet, who join with their own tokens.
 */
export function makeGame(plan, wantsCalls, companions = []) {
  return sitDown(async (creator) => {
    const calls = (await Promise.all([creator, ...companions].map(wantsCalls))).every(Boolean);
    const body = { ...plan, calls };
    const wish = JSON.stringify([creator.token, body, companions.map(({ token }) => token)]);
    const game = unfilled?.wish === wish ? unfilled.game : await api.post("/games", { body, as: creator });
    unfilled = undefined;
    try {
      for (const as of companions)
        await api.post("/games/join", { body: { code: game.join_code ?? "" }, as });
    } catch (error) {
      if (error instanceof Problem && error.passing) unfilled = { wish, game };
      throw error;
    }
    return game;
  });
}

/** Whether the last request for a game with strangers went unanswered. */
let matchInDoubt = false;

/**
 * Goes to a game with strangers. After a lost reply it first looks for that game, since a request that filled
 * a game starts it, and asking again would then open another.
 * @param {Schema<"Kind">} kind
 * @param {number} seat_count
 * @param {WantsCalls} wantsCalls
 */
export function findStrangers(kind, seat_count, wantsCalls) {
  return sitDown(async (as) => {
    const body = { kind, seat_count, calls: await wantsCalls(as) };
    const game_id = matchInDoubt && (await api.get("/me/inbox", { as })).current_game_id;
    const current = game_id ? await api.get("/games/{game_id}", { game_id, as }) : undefined;
    const seated = current?.public && current.kind === kind && current.status === "playing";
    matchInDoubt = true;
    const game = seated ? current : await api.post("/games/match", { body, as });
    matchInDoubt = false;
    return game;
  });
}
