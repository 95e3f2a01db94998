import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { StatesModel } from "../src/generated/types";
import { SIZES, audit, launch, openHarness, screenshot, setTextSize } from "./support";
import { play, tap } from "./support/games/states";
import { WEB, scratchFolder } from "./support/madang";
import { centreOf } from "./support/touch";

const browser = await launch();
after(() => browser.close());

const US = ["states", "--seed", "1"];
/** The right choices of that round's first questions. */
const RIGHT = [2, 3, 2, 3, 0, 3, 0, 2, 1, 1, 3, 0];

const open = (phone?: BrowserContextOptions, ...options: string[]): Promise<Page> =>
  openHarness(browser, { play: [...US, ...options], phone });

function model(page: Page): Promise<StatesModel> {
  return page.evaluate(() => window.harness.frame().board.model as StatesModel);
}

async function answer(page: Page, rightly = true): Promise<void> {
  const right = RIGHT[(await model(page)).question.number - 1] ?? 0;
  await tap(page, `.states-choice:nth-child(${(rightly ? right : (right + 1) % 4) + 1})`);
}

async function build(page: Page, floors: number): Promise<void> {
  for (let floor = 0; floor < floors; floor++) {
    await answer(page);
    await tap(page, ".states-safe");
  }
}

/** Discards until the held block does not border the top. */
async function holdMisfit(page: Page): Promise<void> {
  await answer(page);
  while ((await model(page)).held?.steady) {
    await tap(page, ".states-actions button");
    await answer(page);
  }
}

/** Playwright takes what is transparent for visible. */
function choicesInView(page: Page): Promise<(string | null)[]> {
  return page
    .locator(".states-choice")
    .evaluateAll((all) =>
      all.filter((it) => it.checkVisibility({ opacityProperty: true })).map((it) => it.textContent),
    );
}

async function check(page: Page, name: string): Promise<void> {
  await screenshot(page, `states-${name}`);
  await audit(page, name);
}

test("a tower is won by touch", async () => {
  const page = await open();
  await check(page, "first");
  await build(page, 5);
  await check(page, "clouded");
  await build(page, 1);
  await check(page, "facts");
  await answer(page);
  await check(page, "offer");
  await tap(page, ".states-safe");
  await build(page, 1);
  await page.getByRole("heading", { name: "Tower Complete!" }).waitFor();
  assert.equal(await page.evaluate(() => window.harness.frame().score), 300);
  await check(page, "won");
  await page.evaluate(() => window.harness.show("final"));
  await check(page, "final");
  await page.evaluate(() => window.harness.show("how-to"));
  await check(page, "how-to");
});

test("only the small button topples the tower, in Korean too", async () => {
  const page = await open({ locale: "ko" }, "--option", "rebuild=on");
  await build(page, 2);
  await check(page, "ko-facts");
  await build(page, 3);
  await holdMisfit(page);
  await check(page, "ko-misfit");
  await tap(page, ".states-safe");
  assert.deepEqual([(await model(page)).end, (await model(page)).tower.length], [null, 5]);
  await page.getByRole("button", { name: "블록 빼기" }).click({ delay: 300 });
  assert.equal((await model(page)).tower.length, 4);
  await holdMisfit(page);
  await tap(page, ".states-risk");
  assert.equal((await model(page)).end?.kind, "toppled");
  await check(page, "ko-toppled");
  await page.evaluate(() => window.harness.show("final"));
  await check(page, "ko-final");
  await page.evaluate(() => window.harness.show("how-to"));
  await check(page, "ko-how-to");
});

test("a miss shows its answer, and no tap answers the next question unseen", async () => {
  const page = await open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { choices } = (await model(page)).question;
  await page.keyboard.press(String((((RIGHT[0] ?? 0) + 1) % 4) + 1));
  assert.equal(await page.locator(".states-choice.right").textContent(), choices[RIGHT[0] ?? 0]);
  await screenshot(page, "states-miss");
  await page.clock.runFor(300);
  // The next question is on the page already, for neither an eye nor a screen reader to find.
  assert.equal(await page.locator(".states-choice").count(), 8);
  assert.deepEqual(await choicesInView(page), choices);
  assert.equal(await page.locator(".states").getByRole("heading").count(), 1);
  const { x = 0, y = 0 } = (await page.locator(".states-choice.right").boundingBox()) ?? {};
  await page.touchscreen.tap(x + 40, y + 30);
  await page.touchscreen.tap(x + 40, y + 30);
  assert.equal(await page.locator(".states").getAttribute("data-stage"), "question");
  assert.deepEqual((await model(page)).results, [false]);
});

test("a right answer is lit before its offer, and a second tap stacks nothing", async () => {
  const page = await open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const right = RIGHT[0] ?? 0;
  const { choices } = (await model(page)).question;
  await page.keyboard.press(String(right + 1));
  assert.deepEqual(await page.locator(".states-choice.right").allTextContents(), [choices[right]]);
  assert.equal(await page.locator(".states-choice.wrong, .states-offer").count(), 0);
  await screenshot(page, "states-right");
  await page.clock.runFor(220);
  const { x, y } = await centreOf(page.locator(".states-safe"));
  await page.touchscreen.tap(x, y);
  assert.deepEqual((await model(page)).tower, []);
  await page.clock.runFor(100);
  // The next question is ready, and has cost no move.
  const ready = await page.locator(".next .states-choice").allTextContents();
  assert.deepEqual(await page.evaluate(() => window.harness.moves), [{ answer: right }]);
  await page.touchscreen.tap(x, y);
  const { tower, question } = await model(page);
  assert.deepEqual([tower.length, question.choices], [1, ready]);
  // With the clock stopped, this is the tap's own frame.
  assert.deepEqual(await choicesInView(page), ready);
  await page.clock.runFor(100);
  assert.deepEqual(await choicesInView(page), ready);
  assert.equal(await page.locator(".states-panel").count(), 1);
  assert.equal(await page.locator(".states-panel:not([inert]) h2:focus").count(), 1);
  assert.doesNotMatch(await page.locator(".states-note").innerText(), /discard/);
});

test("the clouded map is the same whatever is asked", async () => {
  const page = await open();
  const maps = [];
  for (let floor = 0; floor < 3; floor++) {
    await build(page, 1);
    const map = page.locator(".states-map");
    maps.push(await map.evaluate((it) => new XMLSerializer().serializeToString(it)));
  }
  const [region, fact, neighbour] = maps;
  assert.ok(region === neighbour && region !== fact);
});

test("keys play it, and with reduced motion nothing moves", async () => {
  const laptop = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1, isMobile: false };
  const page = await open(
    { ...laptop, hasTouch: false, reducedMotion: "reduce" },
    "--option",
    "target=16",
  );
  for (const right of RIGHT) {
    await page.keyboard.press(String(right + 1));
    await page.keyboard.press("Enter");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  }
  assert.equal((await model(page)).tower.length, RIGHT.length);
  await check(page, "laptop");
});

test("a key that is pressed before the first paint counts", async () => {
  const page = await open();
  await page.evaluate(async (right) => {
    // Long enough for the first screen to let go of the keys.
    window.harness.show("how-to");
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    window.harness.show("play");
    dispatchEvent(new KeyboardEvent("keydown", { key: String(right + 1) }));
  }, RIGHT[0] ?? 0);
  assert.deepEqual((await model(page)).results, [true]);
});

test("it fits every screen, and text of twice the size", async () => {
  const page = await open();
  await build(page, 2);
  for (const stage of ["facts", "offer"]) {
    for (const size of ["landscape", "tablet", "phone"] as const) {
      await page.setViewportSize(SIZES[size]);
      await setTextSize(page, size === "phone" ? 200 : 100);
      await check(page, `${size}-${stage}`);
    }
    if (stage === "facts") await answer(page);
  }
});

test("an atlas's words stay text, and guessing ends a round", async () => {
  const file = join(scratchFolder(), "europe.csv");
  const atlas = readFileSync(join(WEB, "../data/atlases/europe.csv"), "utf8");
  writeFileSync(file, atlas.replaceAll(/^([A-Z]{2}),/gm, "$1,<b>"));
  const page = await open({}, "--content", file);
  assert.match(await page.locator(".states-prompt").innerText(), /<b>/);
  await check(page, "europe");
  await play(page);
  assert.notEqual((await model(page)).end, null);
  assert.match(await page.locator(".states").innerText(), /<b>/);
});

test("a replay has no controls", async () => {
  const lines = [{ answer: RIGHT[0] }, "stack", { answer: RIGHT[1] }, "stack"];
  const page = await openHarness(browser, { play: US, lines, view: "replay" });
  await page.getByRole("img", { name: /^height 2 of 8/ }).waitFor();
  assert.equal(await page.locator(".states button:enabled").count(), 0);
  await check(page, "replay");
});

test("a climb is steered by its buttons and by the map", async () => {
  const page = await open({ locale: "ko" }, "--option", "mode=climb", "--option", "atlas=korea");
  await check(page, "climb-start");
  const { ways, places } = await model(page);
  await tap(page, ".states-marked .way:last-of-type");
  assert.equal((await model(page)).question.subject, ways?.at(-1)?.place);
  assert.ok(places.some(({ code }) => code === "서울"));
  let checked = false;
  // Each place is picked once, as a block could be taken off and put back for ever.
  const picked = new Set([ways?.at(-1)?.place]);
  for (let now = await model(page); !now.end; now = await model(page)) {
    const { ways, tower, lost, question } = now;
    if (!ways) {
      assert.ok(!now.missed);
      await tap(page, `.states-choice:nth-child(${(question.number % 4) + 1})`);
      // Past the showing of a miss, which no tap can safely be aimed at.
      await page.evaluate(() => window.harness.skip(10_000));
      await page.locator(".states:not([data-stage=miss])").waitFor();
      continue;
    }
    if (tower.length > 0 && lost.length > 0 && !checked) {
      await check(page, "climb-pick");
      checked = true;
    }
    assert.ok(ways.every(({ place }) => !lost.includes(place)));
    const way = ways.findIndex(({ place }) => !picked.has(place));
    picked.add(ways[way]?.place);
    const back = ".states-back, .states-unstack";
    await tap(page, way < 0 ? back : `.states-way:nth-child(${way + 1})`);
  }
  const missed = (await model(page)).end?.missed ?? [];
  assert.ok(checked && missed.length > 0);
  await check(page, "climb-end");
  await page.evaluate(() => window.harness.show("reveal"));
  assert.equal(await page.locator(".states-missed li").count(), missed.length);
  await check(page, "climb-missed");
});
