import { useEffect, useRef } from "preact/hooks";

const query = matchMedia("(prefers-reduced-motion: reduce)");

/** Styles obey this by themselves. Whatever a script moves must ask. */
export function reducedMotion(): boolean {
  return query.matches;
}

const INPUTS = ["pointerdown", "pointermove", "pointerup", "click", "keydown", "wheel", "resize"];

/**
 * Calls `step` before each paint while `active`, with the milliseconds since the last call. It gives
 * the milliseconds for which it has nothing to do, and no frame is asked for until then or until any
 * input. A page at rest answers a touch sooner, and spares the battery. The first call after a rest
 * is told that no time has passed.
 */
export function useFramesOnDemand(step: (passed: number) => number, active = true): void {
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    if (!active) return;
    let [request, timer] = [0, 0];
    let last: number | undefined;
    function wake(): void {
      clearTimeout(timer);
      request ||= requestAnimationFrame(frame);
    }
    function frame(now: number): void {
      request = 0;
      const rest = latest.current(now - (last ?? now));
      last = rest > 0 ? undefined : now;
      if (rest > 0) timer = window.setTimeout(wake, rest);
      else wake();
    }
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true, passive: true };
    for (const input of INPUTS) addEventListener(input, wake, options);
    wake();
    return () => {
      listeners.abort();
      clearTimeout(timer);
      cancelAnimationFrame(request);
    };
  }, [active]);
}

/** With no rests. */
export function useFrames(step: (passed: number) => void, active = true): void {
  useFramesOnDemand((passed) => {
    step(passed);
    return 0;
  }, active);
}
