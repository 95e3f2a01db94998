// A full room of the page's own core, with no screens: each has its own key and link.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { Guest, Verified, initSync } from "../core/madang";
import { makeDial } from "../src/net/dial";

export interface Crowd {
  /** How many results each guest has verified for itself, once it has. */
  verified: number[];
  close(): Promise<unknown>;
}

interface Share {
  origin: string;
  names: string[];
}

/** Guests share a thread, and must not keep each other from answering heartbeats. */
const GUESTS_A_THREAD = 8;

export function seatCrowd(port: number, count: number): Crowd {
  const verified: number[] = [];
  const names = Array.from({ length: count }, (_, n) => `Phone ${n + 1}`);
  const workers: Worker[] = [];
  while (names.length > 0) {
    const share = { origin: `http://127.0.0.1:${port}`, names: names.splice(0, GUESTS_A_THREAD) };
    const start = `import("tsx/esm/api").then((tsx) => tsx.tsImport(${JSON.stringify(import.meta.url)}, ${JSON.stringify(import.meta.url)}))`;
    const worker = new Worker(start, { eval: true, workerData: share });
    workers.push(worker.on("message", (results: number) => verified.push(results)));
  }
  return { verified, close: () => Promise.all(workers.map((worker) => worker.terminate())) };
}

function seat(origin: string, name: string): void {
  let guessed = false;
  const guest: Guest = new Guest(
    { secret: randomBytes(32), name, passphrase: null, spectator: false, screen: false },
    makeDial({ origin, proxied: false }),
    { load: () => undefined, save: () => undefined },
    (event) => {
      if (!guessed && guest.state()?.round?.started) {
        guessed = true;
        guest.play({ open: [0, 0] });
        for (const guess of ["zzz", "qqq", "xxx", "vvv", "jjj"]) guest.play({ guess });
        guest.tick();
      }
      if (event.kind !== "verify") return;
      const round = new Verified(event.record);
      parentPort?.postMessage(round.results().rows.filter((it) => it.status === "verified").length);
      guest.verified(round.standings());
    },
  );
}

if (!isMainThread) {
  initSync({ module: readFileSync(join(import.meta.dirname, "../core/madang_bg.wasm")) });
  const { origin, names } = workerData as Share;
  for (const name of names) seat(origin, name);
}
