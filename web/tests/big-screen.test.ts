import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { Member, accessibilityProblems, faultsOf, newPhone, screenshot, until } from "./support";
import { guess } from "./support/games/pinhole";
import {
  browserForFile,
  endRound,
  host,
  pageOf,
  reach,
  seatedPhone,
  startRound,
} from "./support/room";
import { openScreen, shows } from "./support/screen";

const browser = await browserForFile();

/** Reads the QR code off a picture of the screen, as a camera would. */
async function scan(page: Page): Promise<string | undefined> {
  const clip = await page.locator(".qr").boundingBox();
  assert.ok(clip);
  const png = (await page.screenshot({ clip })).toString("base64");
  const { data, width, height } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas?.drawImage(bitmap, 0, 0);
    const pixels = canvas?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
    return { data: [...pixels], width: bitmap.width, height: bitmap.height };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test("it shows every game, from the lobby to the awards, with no touch and no seat", async () => {
  const games = ["states", "pinhole", "nonogram", "blocks", "sumdrop", "quiz"];
  const room = await host("--game", games.join(), "--seed", "1", "--bots", "3", "--bot");
  const screen = await openScreen(browser, room);
  await shows(screen, "lobby");
  await until("the names", async () => (await screen.locator(".crowd li").count()) === 4);
  const invitation = (await room.event("listening")).web[0];
  assert.equal(await scan(screen), invitation);
  assert.equal(room.players.length, 4);
  // Left alone, the controls fade, perhaps while their contrast is being measured.
  const pointing = await screen.evaluate(() =>
    window.setInterval(() => dispatchEvent(new Event("pointermove")), 200),
  );
  await screen.locator(".big-controls[data-shown=true]").waitFor();
  assert.deepEqual(await accessibilityProblems(screen), []);
  await screen.evaluate((timer) => clearInterval(timer), pointing);

  for (const game of games) {
    room.send("start");
    await screen.locator(".big-count").waitFor();
    await shows(screen, "race");
    if (game === "quiz") {
      await screen.locator(".big-choices [data-right=true]").waitFor();
    } else {
      const race = () => screen.locator(".lanes").screenshot();
      const atFirst = await race();
      await until("the race to move", async () => !(await race()).equals(atFirst));
      assert.equal(await screen.locator(".lane").count(), 4);
    }
    await screenshot(screen, `big-${game}`);
    const { results } = await endRound(room);
    await screen.locator("[data-step=boards]").waitFor();
    assert.deepEqual(
      await screen
        .locator(".big-boards li > div > p")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.children].slice(1).map((it) => it.textContent)),
        ),
      results.map(({ name, score }) => [name, String(score)]),
    );
  }
  await shows(screen, "table");
  assert.equal(await scan(screen), invitation);
  room.send("end_evening");
  await shows(screen, "finale");
  const winner = room.all("standings").at(-1)?.totals[0]?.name ?? "?";
  assert.ok((await screen.locator(".podium h2").innerText()).includes(winner));
  assert.deepEqual(faultsOf(screen), []);
});

for (const filter of [false, true]) {
  test(`what a player typed is ${filter ? "shown under" : "withheld without"} the word filter`, async () => {
    const room = await host(
      "--game",
      "pinhole",
      "--seed",
      "3",
      "--spectate",
      ...(filter ? ["--filter"] : []),
    );
    const phone = await seatedPhone(browser, pageOf(room), "<b>Mina</b>");
    const screen = await openScreen(browser, room);
    await shows(screen, "lobby");
    await startRound(room, phone);
    await guess(phone, "toaster");
    await screen.locator(".lane").getByText("×").waitFor();
    assert.doesNotMatch(await screen.content(), /toaster/);
    await guess(phone, "penguin");
    await reach(phone, "between");

    await screen.locator("[data-step=answer]").getByText("<b>Mina</b>").first().waitFor();
    assert.equal((await screen.content()).includes("toaster"), filter);
    if (filter) {
      room.send({ hide: "toaster" });
      await until("the guess to go", async () => !(await screen.content()).includes("toaster"));
    }
    await screen.locator("[data-step=winner]").waitFor();
    room.send("end_evening");
    await screen.locator(".award").getByText("Least looked").waitFor();
    assert.deepEqual(faultsOf(screen), []);
  });
}

test("it gets into a full room with the passphrase, and into the host's next room", async () => {
  const room = await host("--bots", "63", "--passphrase", "kimchi");
  await until("64 seats to be taken", () => room.players.length === 64);
  const screen = await openScreen(browser, room, { locale: "ko" });
  await screen.locator("#passphrase[type=password]").fill("kimchi");
  await screen.keyboard.press("Enter");
  await until("the names", async () => (await screen.locator(".crowd li").count()) === 64);

  await room.kill();
  await Member.start(["host", "--room", "Saturday"], undefined, room.port);
  await screen.getByRole("heading", { name: "Saturday" }).waitFor();
});

test("a guest's visit loads nothing of it, and a player can share its browser", async () => {
  const room = await host();
  const phone = await newPhone(browser);
  const loaded: Promise<string>[] = [];
  phone.on(
    "response",
    (it) => /\.(js|css)$/.test(it.url()) && loaded.push(it.text().catch(() => "")),
  );
  await phone.goto(pageOf(room));
  await phone.locator("#name").fill("Mina");
  await phone.keyboard.press("Enter");
  await reach(phone, "between");
  const code = (await Promise.all(loaded)).join();
  assert.match(code, /page-join/);
  assert.doesNotMatch(code, /screen-scan|big-lobby/);

  const screen = await phone.context().newPage();
  await screen.goto(`${pageOf(room)}screen`);
  await screen.locator(".crowd").getByText("Mina").waitFor();
  await reach(phone, "between");
});
