// A place for a card, which is a button where the board can be played.

import { html } from "../core/html.js";
import { pressable } from "../ui/press.js";

/**
 * Draws a place for a card. A button that is not `ready` keeps the focus, so that a keyboard does not lose
 * its place between turns, and still reports a press, which may be early by no more than an animation.
 * @param {{ label: string, onPress?: () => void, ready?: boolean, look?: string, children: ComponentChildren } & Record<string, unknown>} props
 */
export function Slot({ label, onPress, ready, look = "", children, ...rest }) {
  if (!onPress) return html`<div class="board-slot ${look}" data-spot=${rest["data-spot"]}>${children}</div>`;
  return html`
    <button type="button" class="board-slot ${look}" aria-label=${label} aria-disabled=${!ready}
      ...${pressable(onPress)} ...${rest}>${children}</button>`;
}
