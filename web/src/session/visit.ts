// How far the visitor has come: from the join form into the room, and out again.

import type { JSX } from "preact";
import { compileCore } from "../compile";
import type { Refusal } from "../generated/types";
import { afterPaint, t } from "../kit";
import { readStorageAfresh, recall, remember } from "../kit/storage";
import { Watched } from "../kit/watched";
import { fetchInfo } from "../net";
import { isStale, reload } from "./address";
import { setSeated, wasSeated } from "./seat";
import type { SessionOptions } from "./session";

const SLOW_ENTRY_MS = 5000;

export type StopCause = "no-wasm" | "not-loaded" | "replaced" | "crashed";

export type Visit =
  | { stage: "form"; joining: boolean; refusal?: Refusal }
  | { stage: "returning" }
  | { stage: "room"; screen: JSX.Element }
  | { stage: "stopped"; cause: StopCause };

export const visit = new Watched<Visit>({ stage: "form", joining: false });

/** What the core has to say while a seat is slow to come. */
export const joiningNotice = new Watched<string | undefined>(undefined);

/** What a page shows once it is let in. It is loaded while the visitor types. */
export interface Inside {
  startCore: (module: WebAssembly.Module) => Promise<void>;
  open: (options: SessionOptions, onEnter: (screen: JSX.Element) => void) => void;
}

async function load(inside: () => Promise<Inside>) {
  // On a slow phone, loading the rest would hold up the form.
  if (!wasSeated() && !document.hidden) await new Promise<void>(afterPaint);
  const [module, room, info] = await Promise.all([
    compileCore(),
    inside(),
    fetchInfo(location.origin),
  ]);
  await room.startCore(module);
  return { module, room, proxied: info.public_url === location.origin };
}

let loaded: ReturnType<typeof load> | undefined;

function stop(cause: StopCause): void {
  visit.value = { stage: "stopped", cause };
}

/** Call it once. The core loads while the visitor types. */
export function beginVisit(inside: () => Promise<Inside>): void {
  if (typeof WebAssembly === "undefined") return stop("no-wasm");
  // A Rust panic leaves the core unusable.
  const noteCrash = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) stop("crashed");
  };
  addEventListener("error", (event) => noteCrash(event.error));
  addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
  loaded = load(inside);
  loaded.catch((error) =>
    stop(error instanceof WebAssembly.CompileError ? "no-wasm" : "not-loaded"),
  );
  if (wasSeated()) returnToSeat();
}

export function returnToSeat(): void {
  readStorageAfresh();
  visit.value = { stage: "returning" };
  enter(recall("name") ?? "", null);
}

export function join(name: string, passphrase: string | null): void {
  readStorageAfresh();
  remember("name", name);
  visit.value = { stage: "form", joining: true };
  enter(name, passphrase);
}

function enter(name: string, passphrase: string | null): void {
  joiningNotice.value = undefined;
  void loaded?.then(
    ({ room, module, proxied }) => {
      const onEnter = (screen: JSX.Element): void => {
        visit.value = { stage: "room", screen };
      };
      // A guest goes on knocking for ever.
      const attempt = visit.value;
      setTimeout(() => {
        if (visit.value === attempt) joiningNotice.value ??= t("page-no-room");
      }, SLOW_ENTRY_MS);
      room.open({ module, proxied, name, passphrase, onEnd }, onEnter);
    },
    // `beginVisit` has said why.
    () => undefined,
  );
}

function onEnd(refusal?: Refusal): void {
  // The seat is still taken, by the other tab.
  if (refusal === "Replaced") return stop("replaced");
  const show = (): void => {
    setSeated(false);
    visit.value = { stage: "form", joining: false, refusal };
  };
  if (typeof refusal !== "object") return show();
  // The host speaks another protocol, and so probably serves a page that does too.
  void isStale().then((stale) => (stale ? reload() : show()));
}

export function crash(): void {
  stop("crashed");
}
