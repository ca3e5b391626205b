// The devices on which an account and its children are signed in.

import { api, everything, Problem } from "../core/api.js";
import { html } from "../core/html.js";
import { showDate, t } from "../core/language.js";
import { useLoad, useReloadOn } from "../core/loading.js";
import { playerName } from "../core/names.js";
import { ConfirmButton } from "../ui/dialog.js";
import { ActionButton } from "../ui/form.js";
import { whenLoaded } from "../ui/page.js";

/** @param {{ version: unknown }} props The list is loaded again when `version` changes. */
export function Devices({ version }) {
  const loaded = useLoad(() =>
    Promise.all([
      everything("/tokens", { query: { limit: 200 } }),
      everything("/me/children"),
      everything("/me/pupils"),
    ]),
  );
  useReloadOn(version, loaded.reload);
  const signOutOthers = () => api.delete("/tokens").then(loaded.reload);

  const warning = t(
    "You and your children are signed out on every other device. No game or progress is lost.",
  );
  return html`
    <section class="panel stack">
      <h2>${t("Signed-in devices")}</h2>
      ${whenLoaded(
        loaded,
        ([devices, children, pupils]) => html`
          <ul class="list-rows">
            ${devices.sort(inOrderOfUse).map((device) => {
              const child = children.find(({ id }) => id === device.player_id);
              const owner = child
                ? playerName(child)
                : pupils.find(({ id }) => id === device.player_id)?.first_name;
              return html`<${Device} key=${device.id} device=${device} owner=${owner} changed=${loaded.reload} />`;
            })}
          </ul>
          ${
            devices.length > 1 &&
            html`<div class="row">
              <${ConfirmButton} title=${t("Disconnect all other devices?")}
                warning=${warning} confirm=${t("Disconnect them")} action=${signOutOthers}>
                ${t("Disconnect all others")}
              <//>
            </div>`
          }`,
      )}
    </section>`;
}

/** @param {Schema<"Device">} one @param {Schema<"Device">} other */
function inOrderOfUse(one, other) {
  return Number(other.current) - Number(one.current) || other.last_used_at.localeCompare(one.last_used_at);
}

/** @param {{ device: Schema<"Device">, owner?: string, changed: () => Promise<void> }} props */
function Device({ device, owner, changed }) {
  async function signOut() {
    await api.delete("/tokens/{token_id}", { token_id: device.id }).catch((error) => {
      // It has been signed out since the list was drawn.
      if (!(error instanceof Problem && error.status === 404)) throw error;
    });
    await changed();
  }

  const deviceName = device.device_name ?? t("Unnamed device");
  const name = owner ? `${owner} · ${deviceName}` : deviceName;
  const [since, used] = [device.created_at, device.last_used_at].map(showDate);
  return html`
    <li>
      <div class="list-row-text">
        <h3><bdi>${name}</bdi></h3>
        <small>
          ${device.current ? t("This device") : t("Last used {date}", { date: used })}
          ${` · ${t("signed in {date}", { date: since })}`}
        </small>
      </div>
      ${
        !device.current &&
        html`<${ActionButton} action=${signOut} aria-label=${t("Disconnect {name}", { name })}>
          ${t("Disconnect")}
        <//>`
      }
    </li>`;
}
