// The button that blocks or reports someone at a table. It shows only if there is someone outside the family.

import { useRef, useState } from "preact/hooks";
import { everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { useMe } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { SafetyDialog } from "./dialog.js";

/**
 * @param {object} props
 * @param {string} props.gameId
 * @param {Schema<"Seat">[]} props.seats
 * @param {boolean} [props.compact] Only its picture, for a row of a list.
 * @param {() => void} [props.onBlocked] Called once the dialog is closed, so it may take the button away.
 */
export function SafetyButton({ gameId, seats, compact, onBlocked }) {
  const me = useMe();
  const [open, setOpen] = useState(false);
  const blocked = useRef(false);
  const people = seats.filter((seat) => seat.player_id);
  const applies = me && me.type !== "pupil" && people.some((seat) => seat.player_id !== me.id);
  // If the family cannot be fetched, the button still shows, and the server refuses to block one of them.
  const { data, problem } = useLoad(async () => (applies ? familyOf(me) : []), [me?.id, applies]);
  const family = data ?? (problem && []);
  if (!applies || !family) return null;

  const ours = seats
    .map((seat) => seat.player_id ?? seat.invited_id ?? "")
    .filter((id) => id === me.id || (me.type === "account" && family.includes(id)));
  const others = people.filter(({ player_id = "" }) => player_id !== me.id && !family.includes(player_id));
  if (ours.length === 0 || others.length === 0) return null;
  const label = t("Block or report");

  function close() {
    setOpen(false);
    if (blocked.current) onBlocked?.();
    blocked.current = false;
  }

  return html`
    <button type="button" class=${compact ? "round quiet" : ""} aria-label=${label} title=${label}
      aria-haspopup="dialog" onClick=${() => setOpen(true)}><${Icon} name="shield" />${!compact && label}</button>
    ${
      open &&
      html`<${SafetyDialog} ...${{ me, gameId, others }} ours=${ours.includes(me.id) ? me.id : ours[0]}
      onBlocked=${() => (blocked.current = true)} onClose=${close} />`
    }`;
}

/** The requests for a family that are under way, by player, so that the rows of a list share one. */
const asking = /** @type {Map<string, Promise<string[]>>} */ (new Map());

/**
 * The ids of the rest of a player's family.
 * @param {Schema<"Player">} player
 */
function familyOf(player) {
  const asked = asking.get(player.id) ?? fetchFamily(player).finally(() => asking.delete(player.id));
  asking.set(player.id, asked);
  return asked;
}

/** @param {Schema<"Player">} player */
async function fetchFamily({ type }) {
  if (type === "account") return (await everything("/me/children")).map(({ id }) => id);
  const playmates = type === "child" ? await everything("/me/playmates") : [];
  return playmates.filter(({ relation }) => relation === "family").map(({ player_id }) => player_id);
}
