// Whether a player asks for calls. Guests and accounts choose; a parent or a teacher chooses for the others.

import { useState } from "preact/hooks";
import { api, Problem } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { currentSession, keptGuest } from "../core/sessions.js";
import { Dialog } from "../ui/dialog.js";
import { CallsCheck, Form } from "../ui/form.js";

/** @typedef {(as: Schema<"Session">) => Promise<boolean>} WantsCalls */

/** @type {WantsCalls} */
export const usualCalls = async (as) => (await api.get("/me", { as })).calls;

/** `control` is the switch, for those who may have one. `wanted` also stores a choice that was made with it. */
export function useCallsChoice() {
  const session = currentSession() ?? keptGuest.get();
  const mayChoose = !session || ["guest", "account"].includes(session.player.type);
  const profile = useLoad(async () => (session ? api.get("/me", { as: session }) : undefined));
  const [chosen, setChosen] = useState(/** @type {boolean | undefined} */ (undefined));
  const on = chosen ?? profile.data?.calls ?? true;

  /**
   * Says whether a player wants calls. The profile is read afresh, since Play can be tapped before it has
   * loaded, or after a teacher's change.
   * @type {WantsCalls}
   */
  async function wanted(as) {
    if (chosen === undefined) return usualCalls(as);
    return (await api.patch("/me", { as, body: { calls: chosen } })).calls;
  }

  const note = t("Your choice is remembered.");
  const control =
    mayChoose && html`<${CallsCheck} checked=${on} onChange=${() => setChosen(!on)} note=${note} />`;
  return { on, control, wanted };
}

/** @type {WantsCalls} */
export const withCalls = async () => true;

/**
 * `attempt` joins a game as the player would like to. If that is without calls and the game has them, `offer`
 * is a dialog that offers to join with calls, for this game only.
 * @param {WantsCalls} wanted
 */
export function useCallsOffer(wanted) {
  const [refused, setRefused] = useState(
    /** @type {{ reason: string, join: () => unknown } | undefined} */ (undefined),
  );

  /** @param {(wantsCalls: WantsCalls) => Promise<void>} join */
  async function attempt(join) {
    try {
      await join(wanted);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "game_has_calls")) throw error;
      setRefused({ reason: error.message, join: () => join(withCalls) });
    }
  }

  const offer =
    refused &&
    html`
      <${Dialog} title=${t("This game has calls")} onClose=${() => setRefused(undefined)}>
        <${Form} submit=${t("Join with calls")} onSubmit=${refused.join}><p>${refused.reason}</p><//>
      <//>`;
  return { attempt, offer };
}
