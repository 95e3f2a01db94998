import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { NonogramModel } from "../src/generated/types";
import { Fingers, SIZES, audit, launch, openHarness, screenshot, setTextSize } from "./support";
import { gridView, middleOf } from "./support/games/grid";
import { play, solution, touch } from "./support/games/nonogram";
import { scratchFolder, until } from "./support/madang";
import { centreOf, type Point } from "./support/touch";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

function open(args: string, phone?: BrowserContextOptions): Promise<Page> {
  return openHarness(browser, { play: `nonogram --seed 3 ${args}`.trim().split(" "), phone });
}

/** The player's own marks in the top left corner. */
function marks(page: Page, width = 5, height = 3): Promise<string> {
  return page.evaluate(
    ({ width, height }) => {
      const { cells, size } = window.harness.frame().board.model as NonogramModel;
      const row = (y: number) => [...cells.subarray(y * size.width, y * size.width + width)];
      const spelt = (_: unknown, y: number) =>
        row(y)
          .map((shown) => ".#x."[shown])
          .join("");
      return Array.from({ length: height }, spelt).join(" ");
    },
    { width, height },
  );
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).tap();
}

test("a drag keeps to its line, spares other marks, and is one step", async () => {
  const page = await open("--option feedback=none");
  const [view, fingers] = [await gridView(page), await Fingers.on(page)];
  await press(page, "Cross");
  await fingers.drag(view.at([2, 0]), view.at([2, 2]));
  await press(page, "Fill");
  await fingers.down(view.at([0, 1]));
  await fingers.move(view.at([3, 1]));
  await fingers.move(view.at([4, 7]));
  await screenshot(page, "nonogram-dragging");
  await fingers.up();
  assert.equal(await marks(page), "..x.. ##x## ..x..");
  await fingers.drag(view.at([3, 1]), view.at([0, 1]));
  assert.equal(await marks(page), "..x.. ..x.# ..x..");
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await marks(page), "..x.. ..x.. ..x..");
  await press(page, "Redo");
  assert.equal(await marks(page), "..x.. ##x## ..x..");
  assert.equal(await page.getByRole("switch").count(), 0);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
});

test("a stroke shows before it is let go, and nothing is left over the board after", async () => {
  const page = await open("--option feedback=none");
  const [view, fingers] = [await gridView(page), await Fingers.on(page)];
  const overlay = page.locator(".grid-overlay");
  const isSeenFilled = ({ x, y }: Point) =>
    overlay.evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const density = canvas.width / canvas.clientWidth;
        const pixel = canvas.getContext("2d")?.getImageData(at.x * density, at.y * density, 1, 1);
        return canvas.style.opacity === "1" && pixel?.data.join() === "84,222,214,255";
      },
      { x: x - view.box.x, y: y - view.box.y },
    );
  await fingers.down(view.at([0, 3]));
  await fingers.move(view.at([3, 3]));
  await until("the stroke", () => isSeenFilled(view.at([2, 3])));
  assert.equal(await isSeenFilled(view.at([4, 3])), false);
  await fingers.up();
  await page.getByText(/^4 \//).waitFor();
  await until("a bare board", () => overlay.evaluate(({ style }) => style.opacity === "0"));
});

test("a tap presses a button once, and a finger that slides off it does not", async () => {
  const page = await open("--option feedback=none");
  const [view, fingers] = [await gridView(page), await Fingers.on(page)];
  for (const x of [0, 1, 2]) await fingers.tap(view.at([x, 0]));
  await page.getByText(/^3 \//).waitFor();
  const undo = await centreOf(page.getByRole("button", { name: "Undo" }));
  await fingers.tap(undo);
  await gridView(page);
  assert.equal(await marks(page, 3, 1), "##.");
  await fingers.drag(undo, { x: undo.x, y: undo.y - 60 });
  await gridView(page);
  assert.equal(await marks(page, 3, 1), "##.");
});

test("a strict drag costs one life, and the picture stays hidden from a loser", async () => {
  const page = await open("--option feedback=strict");
  const rows = await solution(page);
  const [view, fingers] = [await gridView(page), await Fingers.on(page)];
  const gaps = rows.map((row, y) => ({ x: row.indexOf(".."), y })).filter(({ x }) => x >= 0);
  for (const [lost, { x, y }] of gaps.slice(0, 3).entries()) {
    await page.getByText(`${3 - lost} of 3 lives left`).waitFor({ state: "attached" });
    if (lost === 2) await screenshot(page, "nonogram-strict");
    await fingers.drag(view.at([x, y]), view.at([x + 1, y]));
  }
  await page.getByText("Three mistakes").waitFor();
  assert.equal(await page.locator(".nonogram-picture").count(), 0);
  await screenshot(page, "nonogram-lost");
  for (const shown of ["final", "reveal"] as const) {
    await page.evaluate((next) => window.harness.show(next), shown);
    await screenshot(page, `nonogram-${shown}`);
    await audit(page, shown);
  }
  assert.equal(await page.locator(".nonogram-picture").count(), 1);
});

test("20×20 zooms and pans by two fingers, buttons and clues, and is solved by touch", async () => {
  const page = await open("--difficulty extreme");
  const [whole, fingers] = [await gridView(page), await Fingers.on(page)];
  await screenshot(page, "nonogram-20");
  const { x, y } = whole.at([10, 10]);
  await fingers.down({ x: x - 20, y });
  await fingers.down({ x: x - 20, y }, { x: x + 20, y });
  await fingers.move({ x: x - 50, y }, { x: x + 50, y });
  await fingers.up();
  const close = await gridView(page);
  assert.ok(Math.abs(close.scale / whole.scale - 2.5) < 0.05);
  assert.deepEqual(close.cellAt({ x, y }), [10, 10]);
  await fingers.drag({ x: 20, y }, { x: 20, y: y - 2 * close.scale });
  assert.deepEqual((await gridView(page)).cellAt({ x, y }), [10, 12]);
  assert.deepEqual(await page.evaluate(() => window.harness.moves), []);

  await fingers.down({ x, y });
  await fingers.move({ x: 358, y });
  const edge = (await gridView(page)).cellAt({ x: 350, y });
  await screenshot(page, "nonogram-20-close");
  await fingers.up();
  assert.deepEqual(edge, [19, 12], "a drag at the edge scrolls to the end of its line");
  await press(page, "Undo");
  await press(page, "Zoom out");
  await press(page, "Zoom out");
  assert.equal((await gridView(page)).scale, whole.scale);
  await play(page);
  await screenshot(page, "nonogram-solved");
  await audit(page);
});

test("a mouse and the keys play it too", async () => {
  const laptop = { viewport: { width: 1100, height: 700 }, deviceScaleFactor: 1 };
  const page = await open("--option feedback=none", {
    ...laptop,
    isMobile: false,
    hasTouch: false,
  });
  for (const key of ["Space", "Shift+ArrowRight", "ArrowDown", "x", "ArrowRight", "Space", "u"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await marks(page), "##... .x... .....");
  await page.getByText(/^Blank\. Row 2: /).waitFor({ state: "attached" });
  const { x, y } = (await gridView(page)).at([4, 2]);
  await page.mouse.click(x, y, { button: "right" });
  assert.equal(await marks(page), "##... .x... ....x");
  await screenshot(page, "nonogram-laptop");
});

test("a puzzle of 100×100 opens close up, and its map moves the view", async () => {
  const file = join(scratchFolder(), "large.xml");
  const row = (y: number) => Array.from({ length: 100 }, (_, x) => (y % 2 && x % 4 ? "." : "X"));
  const image = Array.from({ length: 100 }, (_, y) => `|${row(y).join("")}|`).join("\n");
  const xml = `<puzzleset><puzzle><solution><image>${image}</image></solution></puzzle></puzzleset>`;
  writeFileSync(file, xml);
  const page = await open(`--content ${file}`);
  const [first, fingers] = [await gridView(page), await Fingers.on(page)];
  assert.ok(first.scale >= 24);
  const corner = first.at([0, 0]);
  await fingers.drag({ x: corner.x / 2, y: (first.box.y + corner.y) / 2 }, corner);
  const last = await gridView(page);
  assert.ok(last.cellAt(middleOf(last)).every((place) => place > 90));
  await screenshot(page, "nonogram-100");
});

for (const locale of ["en", "ko"]) {
  test(`every size passes the audit in ${locale}`, async () => {
    const page = await open("--difficulty hard --option feedback=strict", { locale });
    await touch(page, 0);
    for (const size of ["tablet", "landscape", "phone"] as const) {
      await page.setViewportSize(SIZES[size]);
      for (const percent of size === "tablet" ? [100] : [200, 100]) {
        await setTextSize(page, percent);
        await gridView(page);
        await screenshot(page, `nonogram-${locale}-${size}-${percent}`);
        await audit(page, `${size} at ${percent}%`);
      }
    }
    await page.evaluate(() => window.harness.show("how-to"));
    await screenshot(page, `nonogram-${locale}-how-to`);
    await audit(page);
  });
}

test("a replay follows the moves, and has no controls", async () => {
  const lines = [{ wait: 200 }, { fill: [[1, 1]] }, { wait: 60_000 }];
  const page = await openHarness(browser, { play: ["nonogram"], lines, view: "replay" });
  await page.getByText(/ 1 of \d+ filled/).waitFor({ state: "attached" });
  assert.equal(await page.locator(".nonogram button").count(), 0);
});

test("a hint is offered after a stall, says why, and goes once it is followed", async () => {
  const page = await open("--option hints=on");
  const view = await gridView(page);
  await page.evaluate(() => window.harness.skip(20_000));
  await page.getByText("Stuck?").waitFor();
  await screenshot(page, "nonogram-offer");
  await press(page, "Hint");
  await page.getByText(/^(Row|Column) \d+: /).waitFor();
  await screenshot(page, "nonogram-hint");
  await audit(page);
  const { hints } = await page.evaluate(() => window.harness.frame().board.model as NonogramModel);
  assert.ok(hints?.shown);
  for (const [tool, cells] of [
    ["Fill", hints.shown.fill],
    ["Cross", hints.shown.cross],
  ] as const) {
    await press(page, tool);
    for (const { x, y } of cells.map((cell) => view.at(cell))) await page.touchscreen.tap(x, y);
  }
  await page.getByText("A hint costs 50 points.").waitFor();
});
