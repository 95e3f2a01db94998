import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Spot } from "../src/games/pinhole/geometry";
import { Trail } from "../src/games/pinhole/trail";
import type { PinholeModel } from "../src/generated/types";
import {
  Fingers,
  SIZES,
  audit,
  launch,
  openHarness,
  screenshot,
  setTextSize,
  until,
  type Point,
} from "./support";
import { guess, onMap, play, touch } from "./support/games/pinhole";
import { centreOf } from "./support/touch";

const browser = await launch();
after(() => browser.close());

const SCENE = ["pinhole", "--seed", "1"];
const ANSWER = { en: "piano", ko: "피아노" };
const CHOICE = ["--option", "answers=choice"];

const open = (phone?: BrowserContextOptions, ...options: string[]): Promise<Page> =>
  openHarness(browser, { play: [...SCENE, ...options], phone });

function model(page: Page): Promise<Omit<PinholeModel, "picture" | "seen">> {
  return page.evaluate(() => {
    return { ...(window.harness.frame().board.model as PinholeModel), picture: null, seen: null };
  });
}

const moves = (page: Page): Promise<unknown[]> => page.evaluate(() => window.harness.moves);

async function check(page: Page, name: string): Promise<void> {
  await screenshot(page, `pinhole-${name}`);
  await audit(page, name);
}

/** The share of a canvas's pixels that are opaque. */
function painted(page: Page, selector: string): Promise<number> {
  return page
    .locator(selector)
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
      return (
        [...data].filter((value, at) => at % 4 === 3 && value === 255).length / (width * height)
      );
    });
}

async function assertOnlySeenShows(page: Page): Promise<void> {
  assert.equal(await painted(page, ".pinhole-whole"), 1);
  const covered = await painted(page, ".pinhole-whole + .pinhole-cells");
  assert.ok(Math.abs(1 - covered - (await model(page)).seen_share) < 1e-9 && covered < 1);
}

test("a path is sent as its bends, and a trembling finger as nothing", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sent: Spot[] = [];
  const trail = new Trail([1000, 1000], (spot) => sent.push(spot));
  for (let step = 0; step < 30; step++) trail.add([1000 + (step % 3) * 10, 1000]);
  context.mock.timers.tick(1000);
  assert.equal(sent.length, 0);
  for (let x = 1100; x <= 5000; x += 100) trail.add([x, 1000]);
  for (let x = 4900; x >= 3000; x -= 100) trail.add([x, 1000]);
  for (let y = 1200; y <= 4000; y += 200) trail.add([3000, y]);
  context.mock.timers.tick(120);
  assert.deepEqual(sent, [
    [5000, 1000],
    [3000, 1000],
    [3000, 4000],
  ]);
});

test("a picture is looked at and named by touch", async () => {
  const page = await open();
  await check(page, "closed");
  assert.equal(await painted(page, ".pinhole-loupe canvas"), 0);

  const [fingers, from, to] = [
    await Fingers.on(page),
    await onMap(page, 0.2, 0.5),
    await onMap(page, 0.5, 0.5),
  ];
  await fingers.drag(from, to, 12);
  const { hole, seen_share } = await model(page);
  assert.ok(Math.hypot(hole[0] - 5000, hole[1] - 5000) < 60, `the hole is at ${hole.join()}`);
  assert.ok(seen_share > 0.09 && seen_share < 0.105, `${seen_share} is seen`);
  const loupe = await painted(page, ".pinhole-loupe canvas");
  assert.ok(loupe > 0.76 && loupe <= Math.PI / 4, `${loupe} is painted`);
  assert.equal(await painted(page, ".pinhole-cells"), seen_share);
  assert.equal(await page.locator(".pinhole-whole").count(), 0);
  await check(page, "looking");

  // A new touch jumps, and sees nothing on its way.
  await fingers.drag(await onMap(page, 0.85, 0.2), await onMap(page, 0.85, 0.2), 1);
  assert.ok((await model(page)).seen_share - seen_share < 0.03);

  await guess(page, "submarine");
  await guess(page, "thing");
  await page.getByText("too vague, no try used").first().waitFor();
  await check(page, "vague");
  await guess(page, ANSWER.en);
  await page.getByRole("heading", { name: /^Right!/ }).waitFor();
  assert.equal((await model(page)).attempts_used, 2);
  await check(page, "solved");
  for (const view of ["final", "reveal", "how-to"] as const) {
    await page.evaluate((it) => window.harness.show(it), view);
    await check(page, view);
    if (view === "final") await assertOnlySeenShows(page);
    if (view === "reveal") assert.equal(await painted(page, ".pinhole-whole"), 1);
  }
});

test("the hole and its ring follow a finger, and go back if the rules refuse", async () => {
  const page = await open();
  const [fingers, from, to] = [
    await Fingers.on(page),
    await onMap(page, 0.2, 0.5),
    await onMap(page, 0.6, 0.4),
  ];
  const ringIsAt = async ({ x, y }: Point) => {
    const ring = await centreOf(page.locator(".pinhole-aim i"));
    return Math.hypot(ring.x - x, ring.y - y) < 2;
  };
  const hole = () =>
    page.locator(".pinhole-loupe canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  await fingers.down(from);
  await until("the ring where the finger landed", () => ringIsAt(from));
  const first = await hole();

  await page.evaluate(() => (window.harness.refusesMoves = true));
  await fingers.move(to);
  await until("the ring under the finger", () => ringIsAt(to));
  assert.notEqual(await hole(), first);
  await fingers.up();
  await until("the ring where the rules have it", () => ringIsAt(from));
  assert.equal(await hole(), first);
  assert.equal((await model(page)).end, null);
});

test("a finger that lifts while the host judges an answer can drag again", async () => {
  const page = await open();
  const fingers = await Fingers.on(page);
  await fingers.down(await onMap(page, 0.2, 0.5));
  await page.evaluate(() => (window.harness.overrides = { awaited: "harp" }));
  await page.locator(".pinhole-map[role=img]").waitFor();
  await fingers.up();
  await page.evaluate(() => (window.harness.overrides = {}));
  await page.locator(".pinhole-map[role=application]").waitFor();
  const before = (await model(page)).hole;
  await fingers.tap(await onMap(page, 0.8, 0.3));
  assert.notDeepEqual((await model(page)).hole, before);
});

test("the keyboard covers neither the hole nor the box, and stays up for a drag", async () => {
  const page = await open({ locale: "ko" }, "--difficulty", "easy");
  await page.getByRole("textbox").tap();
  const sizes = { keyboard: SIZES.typing, "keyboard-landscape": { width: 640, height: 170 } };
  for (const [name, size] of Object.entries(sizes)) {
    await page.setViewportSize(size);
    await page.waitForFunction(
      (height) => document.getElementById("page")?.clientHeight === height,
      size.height,
    );
    await touch(page, 2);
    const [loupe, map, box] = await Promise.all(
      [".pinhole-loupe", ".pinhole-map", "input:focus"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(loupe && map && box && loupe.width >= 100 && map.width >= 100);
    assert.ok([loupe, map, box].every(({ y, height }) => y >= 0 && y + height <= size.height));
    assert.ok(loupe.x + loupe.width <= map.x, "a finger on the map is beside the hole");
    await check(page, `ko-${name}`);
  }
  await assertOnlySeenShows(page);
});

test("Enter does not answer while a Korean syllable is being composed", async () => {
  const page = await open({ locale: "ko" });
  await page.getByRole("textbox").tap();
  const devtools = await page.context().newCDPSession(page);
  const enter = { key: "Enter", code: "Enter", text: "\r" };
  await devtools.send("Input.imeSetComposition", {
    text: "잠",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await devtools.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    ...enter,
    windowsVirtualKeyCode: 229,
  });
  assert.deepEqual(await moves(page), []);
  await page.keyboard.insertText("잠수함");
  await page.keyboard.press("Enter");
  assert.deepEqual(await moves(page), [{ guess: "잠수함" }]);
  assert.equal(await page.locator("input:focus").inputValue(), "");
  await play(page, "<b>자동차</b>");
  assert.equal(await page.locator(".pinhole b").count(), 0);
  assert.ok(!(await page.locator(".pinhole").innerText()).includes(ANSWER.ko));
  await check(page, "ko-out-of-tries");
  for (const view of ["reveal", "how-to"] as const) {
    await page.evaluate((it) => window.harness.show(it), view);
    await check(page, `ko-${view}`);
  }
});

test("keys aim for free, look and answer", async () => {
  const laptop = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1, isMobile: false };
  const page = await open({ ...laptop, hasTouch: false, reducedMotion: "reduce" });
  for (const key of ["ArrowUp", " ", "Shift+ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual(await moves(page), [{ open: [5000, 4520] }, { look: [5810, 4520] }]);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await check(page, "laptop");
  await page.keyboard.type(`a ${ANSWER.en}\n`);
  assert.equal((await model(page)).end?.solved, true);
});

test("it fits every screen, and text of twice the size", async () => {
  for (const [kind, options] of Object.entries({ typed: [], choice: CHOICE })) {
    const page = await open({}, ...options);
    await touch(page, 1);
    for (const size of ["landscape", "tablet", "phone"] as const) {
      await page.setViewportSize(SIZES[size]);
      await setTextSize(page, size === "phone" ? 200 : 100);
      await check(page, `${size}-${kind}`);
    }
    await setTextSize(page, 100);
    await play(page, ANSWER.en);
    assert.equal((await until("the end", async () => (await model(page)).end)).solved, true);
    await check(page, `${kind}-solved`);
  }
});

test("several pictures follow each other, and the reveal goes through them", async () => {
  const page = await open({}, "--option", "pictures=3");
  await touch(page, 1);
  await check(page, "series-first");
  await guess(page, ANSWER.en);
  await page.getByText("Next picture…").waitFor();
  await page.getByRole("img", { name: "Picture 2/3" }).waitFor();
  assert.equal((await model(page)).seen_share, 0);
  await page.getByRole("button", { name: "Pass" }).tap();
  await page.getByRole("img", { name: "Picture 3/3" }).waitFor();
  await play(page);
  await page.evaluate(() => window.harness.show("final"));
  assert.equal(await page.locator(".pinhole-scores").first().locator("li").count(), 3);
  await check(page, "series-final");
  await page.evaluate(() => window.harness.show("reveal"));
  await page.getByRole("img", { name: ANSWER.en }).waitFor();
  await page.getByRole("button", { name: "Picture 2/3", pressed: true }).waitFor();
  await page.getByRole("button", { name: "Picture 1/3" }).tap();
  await page.getByRole("img", { name: ANSWER.en }).waitFor();
  await check(page, "series-reveal");
});

test("a replay follows the hole and has no controls", async () => {
  const lines = [{ open: [2000, 2000] }, { look: [6000, 5000] }, { guess: "submarine" }];
  const page = await openHarness(browser, { play: SCENE, lines, view: "replay" });
  await page.getByText("submarine").waitFor();
  assert.equal(await page.locator(".pinhole :is(input, button, [role=application])").count(), 0);
  await check(page, "replay");
});
