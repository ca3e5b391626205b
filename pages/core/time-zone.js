// Gives a guest or an account this device's time zone, so that their days turn at their own midnight.

import { useEffect } from "preact/hooks";
import { api, passOver } from "./api.js";
import { sessions } from "./sessions.js";

const UNCHOSEN = "UTC";

/**
 * Sets the player's time zone in the background, unless they have one. After a failure it is tried again when
 * the pages are next opened.
 */
export function useOwnTimeZone() {
  const as = sessions.useValue().at(0);
  useEffect(() => {
    if (!as || !["guest", "account"].includes(as.player.type)) return;
    adopt(as).catch(passOver);
  }, [as?.token]);
}

/** @param {Schema<"Session">} as */
async function adopt(as) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!time_zone || time_zone === UNCHOSEN) return;
  const profile = await api.get("/me", { as });
  if (profile.time_zone === UNCHOSEN) await api.patch("/me", { as, body: { time_zone } });
}
