// Stops the second tap of a double tap from pressing whatever the first one brought under the finger.

const DOUBLE_TAP_MS = 350;

/**
 * Starts ignoring second taps that land on a control which has just taken the first one's place. A second tap
 * on the same control still counts, and so does one on its neighbour.
 */
export function startDroppingStrayTaps() {
  /** @type {{ control: Element, box: DOMRect, time: number } | undefined} */
  let last;
  let byMouse = true;

  /** @param {MouseEvent} tap */
  function check(tap) {
    const control = tap.target instanceof Element ? tap.target.closest("button, a, label, select") : null;
    // An iPad counts every tap as a first one, so a finger's taps are timed too.
    const isQuick = !byMouse && tap.detail === 1 && last && tap.timeStamp - last.time < DOUBLE_TAP_MS;
    if (
      (tap.detail === 2 || isQuick) &&
      last &&
      control &&
      control !== last.control &&
      isWithin(tap, last.box)
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = control ? { control, box: control.getBoundingClientRect(), time: tap.timeStamp } : undefined;
    }
  }

  /** @param {PointerEvent} press */
  function notePointer(press) {
    byMouse = press.pointerType === "mouse";
  }

  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", check, { capture: true });
  // A menu opens as it is pressed, before any click.
  addEventListener("mousedown", (press) => press.target instanceof HTMLSelectElement && check(press), true);
}

/** @param {MouseEvent} tap @param {DOMRect} box */
function isWithin({ clientX: x, clientY: y }, { left, right, top, bottom }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
