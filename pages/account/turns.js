// The names with which the children of a family take turns on one device.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { playerName } from "../core/names.js";
import { deviceChildren, isHandedOver, keptSiblings, useMe } from "../core/sessions.js";
import { signIn } from "../core/signing.js";
import { Choices } from "../ui/form.js";

export function Turns() {
  const me = useMe();
  if (keptSiblings.useValue().length === 0 || !me || !isHandedOver(me)) return null;
  // A name keeps its place, so that a second tap does not land on another.
  const choices = deviceChildren()
    .sort((one, other) => one.player.id.localeCompare(other.player.id))
    .map((child) => [child, playerName(child.player)]);
  return html`<${Choices} label=${t("Who is playing?")} value=${deviceChildren()[0]} choices=${choices} onChange=${signIn} />`;
}
