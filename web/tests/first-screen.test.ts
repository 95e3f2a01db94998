// The name box comes in the HTML, and the page's script takes it over without anyone noticing.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { SIZES, faultsOf, newPhone, screenshot, until } from "./support";
import { browserForFile, host, pageOf, reach, submitName } from "./support/room";

const browser = await browserForFile();

const SCRIPT = "**/assets/index-*.js";

/** Opens the page with its script held back, and gives the function that lets it through. */
async function openEarly(
  room: { port: number },
  phone?: BrowserContextOptions,
): Promise<[Page, () => Promise<void>]> {
  const page = await newPhone(browser, phone);
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(SCRIPT, (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.goto(pageOf(room), { waitUntil: "commit" });
  return [page, await held];
}

for (const size of ["phone", "landscape"] as const) {
  test(`a syllable that is being typed outlasts the script's arrival: ${size}`, async () => {
    const room = await host();
    const [page, letThrough] = await openEarly(room, { locale: "ko-KR", viewport: SIZES[size] });
    const [field, button] = [page.getByLabel("이름이 뭐예요?"), page.locator(".join button")];
    const keyboard = await page.context().newCDPSession(page);
    const compose = (text: string) =>
      keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await field.tap();
    await compose("미");
    await screenshot(page, `first-screen-${size}`);
    const places = async () => [await field.boundingBox(), await button.boundingBox()];
    const before = await places();

    await letThrough();
    await page.getByRole("switch").waitFor();
    await screenshot(page, `first-screen-${size}-whole`);
    assert.deepEqual(await places(), before);
    await compose("민");
    await page.keyboard.insertText("민");
    assert.equal(await field.inputValue(), "민");
    await button.tap();
    await reach(page, "between");
    await until("her seat", () => room.players.some(({ name }) => name === "민"));
    assert.deepEqual(faultsOf(page), []);
  });
}

test("an Enter from before the script came joins, and only once", async () => {
  const room = await host();
  const [page, letThrough] = await openEarly(room);
  await submitName(page, "Mina");
  await page.getByRole("button", { name: "Joining" }).waitFor();
  await letThrough();
  await reach(page, "between");
  room.send({ kick: "Mina" });
  await page.getByRole("alert").filter({ hasText: "kicked you" }).waitFor();
  await page.getByRole("button", { name: "Join the party" }).waitFor();
});

test("a script that does not come can be tried again", async () => {
  const page = await newPhone(browser);
  await page.route(SCRIPT, (route) => route.abort(), { times: 1 });
  await page.goto(pageOf(await host()));
  await page.getByRole("alert").filter({ hasText: "The game did not load" }).waitFor();
  await screenshot(page, "first-screen-not-loaded");
  await page.getByRole("button", { name: "Try again" }).tap();
  await submitName(page, "Mina");
  await reach(page, "between");
});

test("no other script may be written into the page", async () => {
  const page = await newPhone(browser);
  await page.goto(pageOf(await host()));
  await assert.rejects(page.addScriptTag({ content: "window.ran = true" }), /Security Policy/);
  assert.equal(await page.evaluate(() => "ran" in window), false);
});
