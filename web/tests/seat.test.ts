// No accident of a phone costs its player their seat or their moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Member, audit, faultsOf, screenshot, until } from "./support";
import { watchFaults } from "./support/browser";
import { gridView } from "./support/games/grid";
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
  terminalGuest,
} from "./support/room";
import { SleepyPhone } from "./support/sleepy";

const browser = await browserForFile();

/** A Playwright page, or a sleepy phone. */
interface Tab {
  evaluate<T>(code: () => T): Promise<T>;
}

function question(page: Tab): Promise<string | null> {
  return page.evaluate(() => document.querySelector(".states-progress")?.textContent ?? null);
}

/** A wrong answer stays up for a moment before the question after it. */
async function assertAt(page: Tab, reached: string | null): Promise<void> {
  await until(`question ${reached}`, async () => (await question(page)) === reached);
}

/** Goes on to State Stack's next question, and gives its number as it is shown. */
async function answer(page: Tab): Promise<string | null> {
  const before = await until("a question", () => question(page));
  await until("the next question", async () => {
    await page.evaluate(() =>
      document.querySelector<HTMLElement>(".states-safe, .states-choice")?.click(),
    );
    return (await question(page)) !== before;
  });
  return question(page);
}

/** Ends the round, in which Mina must have had one seat and a result that everyone verifies. */
async function assertCounted(room: Member, page: Tab): Promise<void> {
  const shown = await page.evaluate(() => document.querySelector(".score")?.textContent);
  const { results } = await endRound(room);
  const hers = results.filter(({ name }) => name.startsWith("Mina"));
  assert.deepEqual(
    hers.map(({ status, score }) => [status, `Score${score}`]),
    [["verified", shown]],
  );
}

test("a move that was never painted outlasts a reload", async () => {
  const room = await host("--game", "nonogram", "--seed", "1", "--option", "feedback=none");
  const page = await seatedPhone(browser, pageOf(room), "Mina");
  await startRound(room, page);
  await gridView(page);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    addEventListener("beforeunload", () => {
      window.requestAnimationFrame = () => 0;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    });
    location.reload();
  });
  await reloaded;
  assert.match(await page.locator(".nonogram-count .number").innerText(), /^1 \//);
});

test("a reload, Back and a second tab keep the seat and the moves", async () => {
  const room = await host("--seed", "1");
  const page = await seatedPhone(browser, pageOf(room), "Mina");
  await startRound(room, page);
  let reached = await answer(page);
  await page.reload();
  await assertAt(page, reached);

  reached = await answer(page);
  await page.goBack();
  await page.getByRole("button", { name: "Keep playing" }).tap();
  await assertAt(page, reached);

  const second = watchFaults(await page.context().newPage());
  await second.goto(pageOf(room));
  await assertAt(second, reached);
  await page.getByText("You are playing in another tab").waitFor();
  await screenshot(page, "replaced");
  await audit(page);
  reached = await answer(second);
  await page.getByRole("button", { name: "Play here instead" }).tap();
  await assertAt(page, reached);
  await second.getByText("You are playing in another tab").waitFor();
  await assertCounted(room, page);

  const ranks = await ranksOn(page);
  await page.reload();
  assert.deepEqual(await ranksOn(page), ranks);
  assert.deepEqual(faultsOf(page), []);
});

test("with the Wi-Fi gone, play goes on, and counts when it is back", async (context) => {
  const room = await host("--seed", "1");
  const wifi = await Relay.to(room);
  context.after(() => wifi.close());
  const page = await seatedPhone(browser, pageOf(wifi), "Mina");
  await startRound(room, page);
  wifi.cut();
  await page.getByText("Reconnecting. Play on!").waitFor();
  const reached = await answer(page);
  await screenshot(page, "reconnecting");
  await room.sees("Mina", false);
  wifi.mend();
  await reach(page, "playing");
  await assertAt(page, reached);
  await assertCounted(room, page);
});

test("a hidden tab stays in the room, and a frozen one comes back to its round", async (context) => {
  const room = await host("--seed", "1");
  const [phone, wifi] = [await SleepyPhone.seated(pageOf(room)), await Relay.to(room)];
  context.after(() => (wifi.close(), phone.close()));
  const witness = await seatedPhone(browser, pageOf(wifi), "Joon");
  await startRound(room, witness);
  await phone.shows(".states");
  let reached = await answer(phone);

  // It stays for at least as long as the host takes to give up on a silent phone.
  await phone.hide();
  wifi.cut();
  await room.sees("Joon", false);
  const rosters = room.all("roster").flatMap(({ players }) => players);
  assert.ok(rosters.every(({ name, connected }) => connected || name !== "Mina"));
  wifi.mend();
  await phone.wake();
  await assertAt(phone, reached);

  reached = await answer(phone);
  await phone.freeze();
  await room.sees("Mina", false);
  await phone.wake();
  await room.sees("Mina", true);
  await room.sees("Joon", true);
  await assertAt(phone, reached);
  await assertCounted(room, phone);
});

test("a phone follows a new host, and moves to its address between rounds", async () => {
  const room = await host("--seed", "1");
  const heir = await terminalGuest(room, "Joon");
  await room.sees("Joon", true);
  // Another member lets in only a page that came from a member's own address.
  const page = await seatedPhone(browser, `http://127.0.0.1:${room.port}/`, "Mina");
  await startRound(room, page);
  const reached = await answer(page);
  await room.kill();
  const { peer } = await heir.event("listening");
  await heir.event("roster", (roster) => roster.host === peer);
  await heir.sees("Mina", true);
  await reach(page, "playing");
  await assertAt(page, reached);
  assert.equal(new URL(page.url()).port, String(room.port));
  await assertCounted(heir, page);

  await page.waitForURL(`http://127.0.0.1:${heir.port}/`);
  const ranks = await ranksOn(page);
  assert.equal(await page.evaluate(() => location.hash), "");
  assert.deepEqual(faultsOf(page), []);
  await page.reload();
  assert.deepEqual(await ranksOn(page), ranks);
  assert.deepEqual(
    heir.players.map(({ name }) => name).filter((it) => it.startsWith("Mina")),
    ["Mina"],
  );
});

test("with no host left a phone waits, and reloads if the host comes back newer", async () => {
  const room = await host();
  const page = await seatedPhone(browser, pageOf(room), "Mina");
  const seat = (await room.event("roster", ({ players }) => players.length === 2)).players[1];
  await room.kill();
  await page.getByText("Waiting for the host to come back").waitFor();
  await screenshot(page, "no-host");
  await audit(page);

  const reloaded = page.waitForEvent("load");
  const newer = { assets: ["index-newer.js"], public_url: null };
  await page.route("**/info", (route) => route.fulfill({ json: newer }), { times: 1 });
  const back = await Member.start(["host", "--name", "Host"], room.folder, room.port);
  await reloaded;
  await reach(page, "between");
  await back.sees("Mina", true);
  assert.equal(back.players.find(({ name }) => name === "Mina")?.peer, seat?.peer);
});
