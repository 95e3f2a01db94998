// The page's figures, each beside its target. It exits with 1 on a miss.
// Give it a release build in $MADANG, on a quiet machine. Words after `--` choose among the parts.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { Fingers, launch, newPhone, until } from "../tests/support";
import * as blocks from "../tests/support/games/blocks";
import * as nonogram from "../tests/support/games/nonogram";
import * as pinhole from "../tests/support/games/pinhole";
import * as states from "../tests/support/games/states";
import * as sumdrop from "../tests/support/games/sumdrop";
import { MADANG, scratchFolder, stopMembers } from "../tests/support/madang";
import { Relay } from "../tests/support/relay";
import { host, pageOf, ranksOn, reach, startRound, submitName } from "../tests/support/room";
import { SleepyPhone } from "../tests/support/sleepy";
import { centreOf } from "../tests/support/touch";
import { seatCrowd } from "./crowd";
import { TimedFingers } from "./fingers";
import { GAME, LOBBY, NAME_BOX, framesPerSecond, installProbes, paintedAt } from "./probes";
import { report } from "./report";
import { screenFrames, screenMemory } from "./screen";

const SLOWDOWN = 4;
const BYTES_A_SECOND = 20e6 / 8;
const GESTURES = 14;
const VISITS = 5;

const browser = await launch();

async function throttle(devtools: Pick<CDPSession, "send">): Promise<void> {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}

async function slowPhone(): Promise<Page> {
  const page = await newPhone(browser);
  await installProbes(page);
  await TimedFingers.on(page);
  await throttle(await page.context().newCDPSession(page));
  return page;
}

async function sitDown(page: Page, room: { port: number }): Promise<Page> {
  await page.goto(pageOf(room));
  await submitName(page, "Mina");
  await reach(page, "between");
  return page;
}

const median = (values: number[]): number =>
  values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

async function nameBoxTime(address: string): Promise<number> {
  const times = [];
  for (let n = 0; n < VISITS; n++) {
    const page = await slowPhone();
    await page.goto(address, { waitUntil: "commit" });
    // To ask, Playwright first runs a script of its own in the page, which is not to be timed.
    await sleep(1000);
    times.push(await paintedAt(page, NAME_BOX));
    await page.context().close();
  }
  return median(times);
}

async function slowTouch(
  page: Page,
  touch: (page: Page, n: number) => Promise<void>,
): Promise<number> {
  await page.evaluate(() => (window.probes.touches = []));
  for (let n = 0; n < GESTURES; n++) {
    await touch(page, n);
    await page.waitForTimeout(300);
  }
  const times = (await page.evaluate(() => window.probes.touches)).sort((a, b) => a - b);
  if (times.length < 2 * GESTURES) throw new Error("some touches never reached the page");
  return times[Math.ceil(times.length * 0.95) - 1] ?? NaN;
}

/** What this machine's browser takes for a page of one box and one button. */
async function baseline(): Promise<void> {
  const html = `<meta name="viewport" content="width=device-width"><input id="name">
    <button onclick="this.textContent = Math.random()">0</button>`;
  const server = createServer((_, reply) => reply.setHeader("content-type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = pageOf(server.address() as AddressInfo);
  report("A bare page: its name box", await nameBoxTime(address), "≤", 500, "ms");
  const page = await slowPhone();
  await page.goto(address);
  const [fingers, button] = [await Fingers.on(page), await centreOf(page.locator("button"))];
  const slow = await slowTouch(page, () => fingers.tap(button));
  report("A bare page: touch to paint, 95%", slow, "≤", 50, "ms");
  server.close();
}

async function visits(): Promise<void> {
  const room = await host();
  report("Opening the address to the name box", await nameBoxTime(pageOf(room)), "≤", 500, "ms");
  const wifi = await Relay.to(room);
  const page = await slowPhone();
  await page.goto(pageOf(wifi), { waitUntil: "commit" });
  await page.locator(NAME_BOX).pressSequentially("Mina", { delay: 150 });
  await page.keyboard.press("Enter");
  const entering =
    (await paintedAt(page, LOBBY)) - (await page.evaluate(() => window.probes.enter));
  report("From Enter to the lobby", entering, "≤", 1500, "ms");
  await page.waitForLoadState("networkidle");
  const first = wifi.pageBytes;
  report("A first visit, with headers", first / 1000, "≤", 900, "KB");
  await page.goto("about:blank");
  await page.goto(pageOf(wifi), { waitUntil: "networkidle" });
  await reach(page, "between");
  report("A later visit", (wifi.pageBytes - first) / 1000, "≤", 10, "KB");
  wifi.close();
}

async function touching(): Promise<void> {
  for (const [game, { touch }] of Object.entries({ states, pinhole, nonogram, blocks, sumdrop })) {
    const room = await host("--game", game, "--seed", "1");
    const page = await sitDown(await slowPhone(), room);
    await startRound(room, page);
    await paintedAt(page, GAME);
    report(`Touch to paint in ${game}, 95%`, await slowTouch(page, touch), "≤", 50, "ms");
    await page.reload();
    report(`Back in ${game} after a reload`, await paintedAt(page, GAME), "≤", 2000, "ms");
    if (game === "blocks") {
      await blocks.run(page);
      report("Block Lab running", await framesPerSecond(page, 3000), "≥", 50, "fps");
    }
    await Promise.all([page.context().close(), room.kill()]);
  }
}

/** Drops come as fast as they can, so that something is always falling, clearing or rising. */
async function dropping(): Promise<void> {
  const room = await host("--game", "sumdrop", "--seed", "1");
  const page = await sitDown(await slowPhone(), room);
  await startRound(room, page);
  await paintedAt(page, GAME);
  const span = 6000;
  const [frames, end] = [framesPerSecond(page, span), performance.now() + span];
  for (let n = 0; performance.now() < end; n++) {
    await sumdrop.touch(page, n);
    await page.waitForTimeout(300);
  }
  report("Sum Drop in quick play", await frames, "≥", 50, "fps");
}

async function thawing(): Promise<void> {
  const room = await host();
  const phone = await SleepyPhone.seated(pageOf(room));
  await throttle(phone);
  room.send("start");
  await phone.shows(GAME);
  await phone.freeze();
  await room.sees("Mina", false);
  const start = performance.now();
  await phone.wake();
  await room.sees("Mina", true);
  await phone.shows(GAME);
  report("Back in the round after a thaw", performance.now() - start, "≤", 2000, "ms");
  await phone.close();
}

/** Neither side is throttled, and each has one core. */
async function verifying(): Promise<void> {
  const folder = scratchFolder();
  const record = join(folder, "round.madang");
  const room = await host(
    "--game",
    "blocks",
    "--option",
    "challenge=forge",
    "--bots",
    "15",
    "--bot",
    "--record",
    record,
  );
  const page = await newPhone(browser);
  await installProbes(page);
  await sitDown(page, room);
  await until("the bots", () => room.players.length === 17);
  await startRound(room, page);
  await blocks.play(page);
  await page.locator("button.rank").first().waitFor({ timeout: 600_000 });
  await room.event("standings");
  await room.kill();
  // The first time, it shared the processor with the host's own verifying.
  const wasm = await page.evaluate(() => window.probes.verifyAgain?.() ?? NaN);
  const time = (...args: string[]): number => {
    const start = performance.now();
    execFileSync("taskset", ["-c", "0", MADANG, ...args]);
    return performance.now() - start;
  };
  const usual = (...args: string[]): number =>
    median(Array.from({ length: 9 }, () => time(...args)));
  const native = usual("verify", record, "--json", "--data-dir", folder) - usual("--version");
  if (native <= 0) throw new Error("verifying took no longer than starting the program");
  const name = `Verifying 17 Block Labs: ${wasm.toFixed(0)} ms against ${native.toFixed(0)}`;
  report(name, wasm / native, "≤", 3, "times");
}

/** 62 guests under Node and one in the browser, all unthrottled, in a round with a picture. */
async function crowd(): Promise<void> {
  const room = await host("--game", "pinhole", "--seed", "1", "--bot");
  const others = seatCrowd(room.port, 62);
  const page = await sitDown(await newPhone(browser), room);
  await until("a full room", () => room.players.length === 64);
  await startRound(room, page);
  await pinhole.play(page);
  await page.locator("button.rank").first().waitFor({ timeout: 600_000 });
  await until("everyone's standings", () => others.verified.length >= 62);
  const onPage = (await ranksOn(page)).filter(({ status }) => status === "verified");
  const fewest = Math.min(onPage.length, ...others.verified);
  report("Results verified by each of 63 wasm peers", fewest, "≥", 64, "");
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${room.pid}/status`, "utf8"))?.[1];
  report("Their host's peak memory", Number(peak) / 1024, "≤", 100, "MiB");
  await others.close();
}

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries({
  baseline,
  visits,
  touching,
  dropping,
  thawing,
  verifying,
  crowd,
  screenFrames,
  screenMemory,
})) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await part(browser);
  await Promise.all([stopMembers(), ...browser.contexts().map((context) => context.close())]);
}
await browser.close();
