// After a tap a browser makes up mouse events, and lays the page out before and after them, which
// costs a slow phone a frame. A game does without them: its buttons are clicked as a finger lifts.

import type { DOMAttributes } from "preact";

/** A finger that strays by more pixels than this is not tapping. */
const WOBBLE = 16;

/** Where the latest finger came down. A scroll takes it away. */
let pressed: { x: number; y: number } | null = null;

function tappedButton({ target, changedTouches: [finger] }: TouchEvent): HTMLButtonElement | null {
  if (!pressed || !finger || !(target instanceof Element)) return null;
  const strayed = Math.hypot(finger.clientX - pressed.x, finger.clientY - pressed.y);
  return strayed <= WOBBLE ? target.closest("button:enabled") : null;
}

export const quickTaps: DOMAttributes<HTMLDivElement> = {
  onPointerDown: ({ clientX: x, clientY: y }) => (pressed = { x, y }),
  onPointerCancel: () => (pressed = null),
  onTouchEnd(event) {
    const { activeElement: focused } = document;
    // While someone types, what a tap does to the keyboard is left to the browser.
    if (!event.cancelable || focused instanceof HTMLInputElement) return;
    const button = tappedButton(event);
    const isBoard = event.target instanceof Element && event.target.closest(".touch-surface");
    if (button || isBoard) event.preventDefault();
    if (!button) return;
    // Enter is not to press an earlier button. A heading takes no keys, and to blur it costs time.
    if (focused instanceof HTMLElement && focused.tabIndex >= 0) focused.blur();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  },
};
