// The wasm guest with no page around it, so that a test decides when it may tick.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Guest, initSync } from "../core/madang";
import { rehearsal as blocks } from "../src/games/blocks/rehearsal";
import { rehearsal as nonogram } from "../src/games/nonogram/rehearsal";
import { rehearsal as states } from "../src/games/states/rehearsal";
import { rehearsal as sumdrop } from "../src/games/sumdrop/rehearsal";
import { makeDial } from "../src/net/dial";
import { rehearse } from "../src/play/rehearse";
import { until } from "./support";
import { WEB, stopMembers } from "./support/madang";
import { host } from "./support/room";

initSync({ module: readFileSync(join(WEB, "core/madang_bg.wasm")) });

async function start(t: TestContext, game: string) {
  t.after(stopMembers);
  const room = await host("--game", game, "--seed", "1");
  const guest = new Guest(
    { secret: randomBytes(32), name: "Mina", passphrase: null, spectator: false, screen: false },
    makeDial({ origin: `http://127.0.0.1:${room.port}`, proxied: false }),
    { load: () => undefined, save: () => undefined },
    () => undefined,
  );
  t.after(() => guest.free());
  await room.sees("Mina", true);
  room.send("start");
  return [room, guest] as const;
}

test("a move counts if the round is ended before the page has painted it", async (t) => {
  const [room, guest] = await start(t, "states");
  await until("the round", () => guest.frame());
  // The core's own timer would tick too. The one that is set runs out, and no other is set.
  const spent = setTimeout(() => undefined);
  const timers = t.mock.method(globalThis, "setTimeout", () => spent);
  await sleep(1200);

  while (guest.frame()?.score === 0) assert.ok(guest.play({ answer: 0 }));
  room.send("end_round");
  // A busy page hears of the end late. One more move takes its board past the end, and so the
  // result has to be made from the stored moves.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  assert.ok(guest.play("discard"));
  await sleep(500);
  timers.mock.restore();
  guest.tick();

  const hers = (await room.event("standings")).results.find(({ name }) => name === "Mina");
  assert.deepEqual([hers?.status, hers?.score], ["verified", 10]);
});

for (const [game, rehearsal] of Object.entries({ states, nonogram, blocks, sumdrop })) {
  test(`${game} is rehearsed in the countdown, and its round is none the worse`, async (t) => {
    const [, guest] = await start(t, game);
    await until("the countdown", () => (guest.clock() ?? 0) < 0);
    const [spare, unused] = [guest.spareBoard(), guest.spareBoard()];
    assert.ok(spare && unused);
    const [plays, frames] = [t.mock.method(spare, "play"), t.mock.method(spare, "frame")];
    rehearse<never>(spare, rehearsal);
    const accepted = plays.mock.calls.filter(({ result }) => result).length;
    assert.ok(accepted >= 3, `only ${accepted} moves were accepted`);
    const last = frames.mock.calls.at(-1)?.result;
    if (game === "sumdrop") assert.ok(last?.score, "no run was cleared");

    await until("the round", () => guest.frame());
    const real = guest.frame();
    assert.deepEqual(real?.board, unused.frame(real?.now ?? 0).board);
  });
}
