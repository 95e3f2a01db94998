/** For work that must not hold up what the player is about to see. A hidden page never paints. */
export function afterPaint(then: () => void): void {
  requestAnimationFrame(() => setTimeout(then));
}
