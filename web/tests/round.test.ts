// What a phone does around any game: in the countdown, and in the bar above the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, until } from "./support";
import { play } from "./support/games/states";
import {
  browserForFile,
  host,
  pageOf,
  reach,
  seatedPhone,
  startRound,
  submitName,
  terminalGuest,
} from "./support/room";

const browser = await browserForFile();

test("the countdown tries moves on a spare board", async () => {
  const room = await host("--game", "states", "--seed", "1");
  const page = await newPhone(browser);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    const watch = async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
      const instance = await instantiate(module, imports);
      const play = instance.exports.playback_play as (...all: number[]) => number;
      const playback_play = (...all: number[]) => {
        document.body.dataset.triedIn =
          document.querySelector<HTMLElement>(".screen")?.dataset.stage;
        return play(...all);
      };
      const value = { ...instance.exports, playback_play };
      return Object.defineProperty(instance, "exports", { value });
    };
    Object.assign(WebAssembly, { instantiate: watch });
  });
  await page.goto(pageOf(room));
  await submitName(page, "Mina");
  await reach(page, "between");
  await startRound(room, page);
  assert.equal(await page.locator("body").getAttribute("data-tried-in"), "countdown");
});

test("a player whose tower topples stays short of the flag", async () => {
  const room = await host("--game", "states", "--seed", "1");
  await terminalGuest(room, "Joon");
  const page = await seatedPhone(browser, pageOf(room), "Mina");
  await startRound(room, page);
  await play(page);
  await page.locator(".states-end.toppled").waitFor();
  const shift = await until("her finish", () =>
    page.evaluate(() => {
      const isDone = document.querySelector(".race-strip")?.ariaLabel?.startsWith("1");
      return isDone && document.querySelector<HTMLElement>(".racer.me")?.style.transform;
    }),
  );
  assert.match(String(shift), /^translateX\([1-9]\d%\)$/);
});
