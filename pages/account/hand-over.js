// The button with which a parent gives this device to a child or a pupil, and to those who take turns with them.

import { everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { playerName } from "../core/names.js";
import { go } from "../core/router.js";
import { keepChildren, signIn } from "../core/signing.js";
import { DialogButton } from "../ui/dialog.js";
import { Check, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { whenLoaded } from "../ui/page.js";
import { tokenFor } from "./entering.js";

/** @typedef {{ player: { id: string, type: string }, name: string }} Taker */

/** @param {Taker} taker */
export function HandOver(taker) {
  return html`
    <${DialogButton} class="primary" look="" title=${t("Hand over to {name}?", { name: taker.name })}
      draw=${() => html`<${Takers} ...${taker} />`}>
      <${Icon} name="play" />${t("Play here")}
    <//>`;
}

/** @param {Taker} taker */
function Takers({ player, name }) {
  const warning = t(
    "{name} stays signed in on this device, and you are signed out. You will have to sign in to come back.",
    { name },
  );
  return whenLoaded(useLoad(loadFamily), (family) => {
    const others = family.filter(({ id }) => id !== player.id);

    /** @param {Record<string, string>} ticked */
    async function handOver(ticked) {
      const takers = [player, ...others.filter(({ id }) => id in ticked)];
      const children = await Promise.all(takers.map((taker) => tokenFor(taker)));
      go("/");
      keepChildren(children);
      signIn(children[0]);
    }

    return html`
      <${Form} submit=${t("Hand over")} onSubmit=${handOver}>
        <p>${warning}</p>
        ${
          others.length > 0 &&
          html`<fieldset>
            <legend>${t("Who else may take a turn here, by tapping their name?")}</legend>
            ${others.map(({ id, name, isSafe }) => html`<${Check} name=${id} label=${name} defaultChecked=${isSafe} />`)}
          </fieldset>`
        }
      <//>`;
  });
}

/** The pupils and the children. One `isSafe` if taking their turn gets nobody round a control that the parent chose. */
async function loadFamily() {
  const [pupils, children] = await Promise.all([everything("/me/pupils"), everything("/me/children")]);
  const keptIn = children.some(({ plays_with }) => plays_with === "family");
  return [
    ...pupils.map(({ id, first_name }) => ({ id, type: "pupil", name: first_name, isSafe: true })),
    ...children.map((child) => ({
      ...child,
      name: playerName(child),
      isSafe: child.plays_with === "family" || !(keptIn || child.listed),
    })),
  ];
}
