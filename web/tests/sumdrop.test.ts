import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { SumDropModel } from "../src/generated/types";
import { Fingers, SIZES, audit, launch, openHarness, screenshot, setTextSize } from "./support";
import { columnAt, play, tap } from "./support/games/sumdrop";
import { scratchFolder } from "./support/madang";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

function open(args: string, phone?: BrowserContextOptions): Promise<Page> {
  return openHarness(browser, { play: `sumdrop --seed 1 ${args}`.trim().split(" "), phone });
}

function openPuzzle(rows: string[], rest: string): Promise<Page> {
  const file = join(scratchFolder(), "puzzle.toml");
  writeFileSync(file, `game = "sumdrop"\nwell = """\n${rows.join("\n")}\n"""\n${rest}\n`);
  return open(`--content ${file}`);
}

const moves = (page: Page) => page.evaluate(() => window.harness.moves);
const drops = async (page: Page) => (await moves(page)).filter((it) => typeof it === "object");
const ready = (page: Page, count: number) =>
  page.locator(`.sumdrop[data-drops="${count}"][data-digit]`).waitFor();

test("a tap drops in its column, and a finger can slide before it lifts", async () => {
  const page = await openPuzzle([], 'digits = "1111"');
  await tap(page, 0);
  await ready(page, 1);
  await (await Fingers.on(page)).drag(await columnAt(page, 2), await columnAt(page, 8));
  await ready(page, 2);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await ready(page, 3);
  assert.deepEqual(await drops(page), [{ drop: 0 }, { drop: 8 }, { drop: 3 }]);
});

test("a tap during a chain waits for the next digit", async () => {
  const rows = ["..6......", "..3......", ".##4...19"];
  const page = await openPuzzle(rows, 'digits = "75"\ngoal = 500');
  const { x, y } = await columnAt(page, 6);
  await tap(page, 1);
  await page.touchscreen.tap(x, y);
  await page.getByText("No digits left").waitFor();
  assert.deepEqual(await drops(page), [{ drop: 1 }, { drop: 6 }]);
  await audit(page);
});

test("a finger that was down when its digit landed drops no other", async () => {
  const page = await openPuzzle([], 'digits = "111"\nfall_ms = 5000');
  const fingers = await Fingers.on(page);
  await fingers.down(await columnAt(page, 1));
  await page.evaluate(() => window.harness.skip(56_000));
  await ready(page, 1);
  await fingers.up();
  assert.deepEqual(await moves(page), ["left", "left", "left"]);
});

test("a drop past a tall column is refused, and shown to be", async () => {
  const page = await openPuzzle(Array<string>(9).fill("...#....."), 'digits = "11"');
  await page.evaluate(() => window.harness.skip(15_000));
  await tap(page, 0);
  await page.locator(".sumdrop-well[data-refused]").waitFor();
  assert.deepEqual(await moves(page), []);
});

test("a round is played to a full well, which is then drawn at any size", async () => {
  const page = await open("");
  await screenshot(page, "sumdrop-start");
  await play(page);
  const model = await page.evaluate(() => window.harness.frame().board.model as SumDropModel);
  assert.equal(model.ending, "full");
  await screenshot(page, "sumdrop-full");
  await page.evaluate(() => window.harness.show("final"));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("canvas")].every(({ width, height }, index, all) => {
      const middle = all[index]?.getContext("2d")?.getImageData(width / 2, height / 2, 1, 1);
      return middle?.data[3] === 255;
    }),
  );
  await screenshot(page, "sumdrop-final");
  await page.evaluate(() => window.harness.show("how-to"));
  await audit(page);
});

test("a phone that cannot keep up gets a coarser well", async () => {
  const page = await openPuzzle([], 'digits = "11"');
  await page.evaluate(async () => {
    for (let frame = 0; frame < 14; frame++) {
      // A well at rest draws no frames, and so cannot be late with them.
      const key = frame % 2 ? "ArrowLeft" : "ArrowRight";
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
      for (const end = performance.now() + 50; performance.now() < end;);
    }
  });
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    return canvas !== null && canvas.width === canvas.clientWidth;
  });
  await tap(page, 0);
  await ready(page, 1);
});

test("it fits small and sideways phones, in Korean and with large text", async () => {
  for (const size of ["phone", "landscape"] as const) {
    const mode = size === "phone" ? "stage=16" : "mode=endless";
    const page = await open(`--option ${mode}`, { viewport: SIZES[size], locale: "ko-KR" });
    await screenshot(page, `sumdrop-${size}`);
    await setTextSize(page, 200);
    await audit(page, size);
  }
});
