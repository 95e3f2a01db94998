// The other tests use Chromium. WebKit is the nearest thing to an iPhone that Linux has.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { openFirefox, openWebKit } from "./support/engines";
import { stopMembers, until } from "./support/madang";
import { endRound, host, pageOf } from "./support/room";

afterEach(stopMembers);

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`a round is played and verified in ${name}`, async (context) => {
    const room = await host("--game", "states", "--seed", "1", "--bot");
    const tab = await open(pageOf(room));
    context.after(() => tab.close());
    const all = (selector: string, part = "textContent") =>
      tab.evaluate(
        `[...document.querySelectorAll("${selector}")].map((it) => it.${part})`,
      ) as Promise<string[]>;
    const shows = (selector: string) => until(selector, async () => (await all(selector))[0]);

    await shows(".sound-switch");
    assert.equal(await tab.evaluate("isSecureContext"), false);
    await tab.type("#name", "Mina");
    await tab.click(".primary");
    await room.sees("Mina", true);
    room.send("start");
    await until("a score", async () => {
      await shows(".states-safe, .states-choice");
      // The button may have made way for the next question's.
      await tab.click(".states-safe, .states-choice").catch(() => undefined);
      return /[1-9]/.test(await shows(".score"));
    });

    const { results } = await endRound(room);
    const hers = results.find((row) => row.name === "Mina");
    assert.ok(hers?.status === "verified" && hers.score > 0);
    await shows("button.rank");
    assert.deepEqual(await all("button.rank", "dataset.status"), ["verified", "verified"]);
    assert.deepEqual(
      await all("button.rank b:first-of-type"),
      results.map((row) => row.name),
    );
  });
}
