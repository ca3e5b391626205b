// The arrow keys move between a board's cards as they lie on the screen.

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  if (!direction || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const [x, y] = centreOf(event.target);
  const ahead = [...event.currentTarget.querySelectorAll("button")].flatMap((button) => {
    const [toX, toY] = centreOf(button);
    const along = (toX - x) * direction[0] + (toY - y) * direction[1];
    const aside = Math.abs((toX - x) * direction[1] + (toY - y) * direction[0]);
    return along > button.offsetWidth / 3 ? [{ button, distance: along + 3 * aside }] : [];
  });
  ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
