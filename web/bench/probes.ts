// Measurements that are taken inside the page, on its own clock.

import type { Page } from "playwright-core";

interface Probes {
  /** When each was first painted, by selector. */
  painted: Record<string, number>;
  enter: number;
  /** From each touch event to the end of the next frame's painting. */
  touches: number[];
  /** Has the page's Worker verify its last record afresh, and gives the time that it took. */
  verifyAgain?: () => Promise<number>;
}

declare global {
  interface Window {
    probes: Probes;
    scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };
  }
}

export const NAME_BOX = "#name";
export const LOBBY = "[data-stage=between] .members";
export const GAME = "[data-stage=playing][data-connection=up] .game-box > *";

export async function installProbes(page: Page): Promise<void> {
  await page.addInitScript(
    (selectors) => {
      const probes: Probes = (window.probes = { painted: {}, enter: 0, touches: [] });
      // A frame is painted by the time that a later task runs. After a touch, Chromium runs further
      // touches and frames ahead of other tasks, so whichever of the three comes first takes the time.
      const painting = new Set<() => void>();
      function afterPaint(then: (now: number) => void): void {
        requestAnimationFrame(() => {
          const note = (): void => void (painting.delete(note) && then(performance.now()));
          painting.add(note);
          void window.scheduler.postTask(note, { priority: "user-blocking" });
          requestAnimationFrame(note);
        });
      }

      const awaited = new Set(selectors);
      new MutationObserver(() => {
        for (const selector of [...awaited].filter((it) => document.querySelector(it))) {
          awaited.delete(selector);
          afterPaint((now) => (probes.painted[selector] = now));
        }
      }).observe(document, { childList: true, subtree: true });

      addEventListener("keydown", ({ timeStamp }) => (probes.enter = timeStamp), true);
      for (const type of ["pointerdown", "pointermove", "pointerup", "click"] as const) {
        const note = ({ timeStamp, pointerType }: PointerEvent): void => {
          for (const painted of painting) painted();
          if (pointerType === "touch") afterPaint((now) => probes.touches.push(now - timeStamp));
        };
        addEventListener(type, note, true);
      }

      window.Worker = class extends Worker {
        override postMessage(message: object): void {
          probes.verifyAgain = async () => {
            const asked = performance.now();
            // With no boards to show, as `madang verify` makes none.
            super.postMessage({ ...message, key: asked, boards: 0 });
            await new Promise((resolve) => {
              this.addEventListener(
                "message",
                ({ data }) => typeof data === "object" && resolve(data),
              );
            });
            return performance.now() - asked;
          };
          super.postMessage(message);
        }
      };
    },
    [NAME_BOX, LOBBY, GAME],
  );
}

/** In milliseconds from the start of the navigation. */
export async function paintedAt(page: Page, selector: string): Promise<number> {
  const time = await page.waitForFunction((it) => window.probes.painted[it], selector, {
    polling: 250,
  });
  return (await time.jsonValue()) ?? NaN;
}

export function framesPerSecond(page: Page, milliseconds: number): Promise<number> {
  return page.evaluate(async (span) => {
    const next = () => new Promise<number>(requestAnimationFrame);
    const start = await next();
    let [frames, now] = [0, start];
    for (; now - start < span; frames++) now = await next();
    return (frames * 1000) / (now - start);
  }, milliseconds);
}
