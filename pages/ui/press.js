// Makes a button respond while another finger is on the screen, when a browser would send no click.

/** How far beyond a button's edge a finger may roll and still press it. */
const SLACK_PX = 10;

/**
 * The props of a button that responds to every finger. Its style needs `touch-action: none`, or two fingers
 * would be taken for a pinch.
 * @param {() => void} action
 */
export function pressable(action) {
  return {
    onClick: () => action(),
    /** @param {TouchEvent & { currentTarget: Element }} touch */
    ontouchend(touch) {
      // Otherwise a click would follow, on whatever is under the finger by then.
      if (touch.cancelable) touch.preventDefault();
      const button = touch.currentTarget;
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const liftedHere = [...touch.changedTouches].some(
        ({ target, clientX: x, clientY: y }) =>
          target === touch.target && Math.max(left - x, x - right, top - y, y - bottom) <= SLACK_PX,
      );
      if (liftedHere) action();
    },
  };
}
