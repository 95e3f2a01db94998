// Plays classic State Stack by touch, knowing only what is on the screen.

import type { Page } from "playwright-core";
import { until } from "../madang";
import { Fingers, centreOf } from "../touch";

/** The stage and the question's number, or nothing once the screen has gone. */
function shown(page: Page): Promise<string> {
  return page.evaluate(() => {
    const screen = document.querySelector<HTMLElement>(".states");
    const number = screen?.querySelector(".states-progress")?.textContent;
    const prompt = screen?.querySelector("h2")?.textContent;
    return screen ? `${screen.dataset.stage} ${number} ${prompt}` : "";
  });
}

/** Taps until the screen changes: it ignores what could be the second half of a double tap. */
export async function tap(page: Page, selector: string): Promise<void> {
  const before = await shown(page);
  await until(`a tap on ${selector}`, async () => {
    if ((await shown(page)) !== before) return true;
    const at = await page.evaluate((wanted) => {
      const button = document.querySelector(wanted);
      button?.scrollIntoView({ block: "nearest" });
      const box = button?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
    if (at) await page.touchscreen.tap(at.x, at.y);
    return (await shown(page)) !== before;
  });
  // A right answer stays up for a moment, and then the scene follows the buttons by a frame.
  await page.locator(".states[data-stage=right]").waitFor({ state: "detached" });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** One tap that moves the round on, and never topples the tower. */
export async function touch(page: Page, n: number): Promise<void> {
  const buttons = `.states-safe, .states-choice:nth-child(${(n % 4) + 1})`;
  await (await Fingers.on(page)).tap(await centreOf(page.locator(buttons).first()));
}

/** Guesses, and stacks whatever that wins, which soon topples the tower. */
export async function play(page: Page): Promise<void> {
  await page.locator(".states").waitFor();
  while (/^(question|miss|offer)/.test(await shown(page))) {
    await tap(page, ".states-risk, .states-safe, .states-choice");
  }
}
