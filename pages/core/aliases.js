// Fetches the aliases of the players on this device again when the pages change language.

import { api, passOver } from "./api.js";
import { language } from "./language.js";
import { useReloadOn } from "./loading.js";
import { deviceGuest, sessions, updatePlayer } from "./sessions.js";

export function useAliasesInLanguage() {
  useReloadOn(language.useValue(), () => {
    for (const as of new Set([...sessions.get(), deviceGuest()])) {
      if (!as || as.player.display_name || as.player.username) continue;
      api.get("/me", { as }).then(updatePlayer, passOver);
    }
  });
}
