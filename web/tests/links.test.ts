// The ways that a page reaches its room.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { faultsOf, newPhone, type Member } from "./support";
import { HOST_NAME } from "./support/browser";
import { guess } from "./support/games/pinhole";
import { freePort, scratchFolder } from "./support/madang";
import { startNginx } from "./support/nginx";
import { Relay } from "./support/relay";
import {
  browserForFile,
  endRound,
  host,
  pageOf,
  ranksOn,
  reach,
  seatedPhone,
  startRound,
  submitName,
} from "./support/room";

const browser = await browserForFile();

/** A picture of noise, which no encoder can shrink. Its answer is "static". */
async function noise(): Promise<string> {
  const page = await browser.newPage();
  const url = await page.evaluate(() => {
    const picture = new ImageData(1280, 720);
    picture.data.set(picture.data.map((_, at) => (at % 4 === 3 ? 255 : Math.random() * 256)));
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    return canvas.toDataURL();
  });
  const file = join(scratchFolder(), "static.png");
  writeFileSync(file, url.split(",")[1] ?? "", "base64");
  return file;
}

async function assertAllVerified(room: Member, page: Page): Promise<void> {
  const { results } = await endRound(room);
  const expected = results.map(({ name, score }) => ({ name, score, status: "verified" }));
  assert.ok(expected.some(({ name }) => name === "Mina"));
  assert.deepEqual(await ranksOn(page), expected);
  assert.deepEqual(faultsOf(page), []);
}

for (const socketsHang of [false, true]) {
  const way = socketsHang ? "plain requests, when a WebSocket hangs" : "a WebSocket";
  test(`a large round is played over ${way}`, async (context) => {
    const room = await host("--game", "pinhole", "--content", await noise());
    const wifi = await Relay.to(room);
    context.after(() => wifi.close());
    wifi.holdsSockets = socketsHang;
    const page = await seatedPhone(browser, pageOf(wifi), "Mina");
    await startRound(room, page);
    await guess(page, "static");
    await reach(page, "waiting");
    await assertAllVerified(room, page);
    assert.deepEqual(wifi.linkPaths, new Set(socketsHang ? ["/link", "/links"] : ["/link"]));

    wifi.linkPaths.clear();
    await page.reload();
    await reach(page, "between");
    assert.deepEqual(wifi.linkPaths, new Set([socketsHang ? "/links" : "/link"]));
  });
}

test("a browser that forbids WebSockets plays over plain requests", async () => {
  const room = await host();
  const page = await newPhone(browser);
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebSocket"));
  await page.goto(pageOf(room));
  await submitName(page, "Mina");
  await reach(page, "between");
  await startRound(room, page);
  await assertAllVerified(room, page);
});

test("behind a proxy with TLS, one guest's wrong passphrases shut out no other", async (context) => {
  const port = await freePort();
  const url = `https://${HOST_NAME}:${port}`;
  const room = await host("--public-url", url, "--passphrase", "kimchi");
  assert.equal((await room.event("listening")).web[0]?.replace(/\/$/, ""), url);
  context.after(await startNginx(port, room.port));

  async function knock(name: string): Promise<Page> {
    const page = await newPhone(browser, { ignoreHTTPSErrors: true });
    await page.goto(url);
    await submitName(page, name);
    return page;
  }
  async function give(page: Page, passphrase: string): Promise<void> {
    await page.getByLabel("Passphrase").fill(passphrase);
    await page.keyboard.press("Enter");
  }
  const guesser = await knock("Joon");
  do await give(guesser, "salad");
  while (!(await guesser.getByRole("alert").innerText()).includes("Too many"));

  const page = await knock("Mina");
  await give(page, "kimchi");
  await reach(page, "between");
  await startRound(room, page);
  await assertAllVerified(room, page);
  assert.equal(new URL(page.url()).origin, url);
});

test("another site's page cannot link to the room", async (context) => {
  const room = await host();
  const site = createServer((_, response) => response.end("Another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  context.after(() => site.close());
  const page = await newPhone(browser);
  const attempts = (target: string) =>
    page.evaluate(async (address) => {
      const socket = new WebSocket(`${address.replace("http", "ws")}link`);
      const opens = new Promise((resolve) => {
        socket.onopen = socket.onerror = ({ type }) => resolve(type === "open");
      });
      const answer = await fetch(`${address}links`, { method: "POST" }).catch(() => undefined);
      return [await opens, answer?.ok ?? false];
    }, target);
  await page.goto(pageOf(site.address() as AddressInfo));
  assert.deepEqual(await attempts(pageOf(room)), [false, false]);
  await page.goto(pageOf(room));
  assert.deepEqual(await attempts(pageOf(room)), [true, true]);
});
