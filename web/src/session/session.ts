// One stay in a room: the core's `Guest`, turned into values that screens can watch.

import { Guest, type Playback } from "../../core/madang";
import type { Frame, GuestEvent, Hidden, Refusal, RoomState } from "../generated/types";
import { afterPaint, language } from "../kit";
import { Watched } from "../kit/watched";
import { makeDial, type Dial } from "../net";
import { feedAfter, type FeedLine } from "./feed";
import { secret, setSeated, store } from "./seat";
import { Verifier, type Answer, type Question } from "./verifier";
import { crash } from "./visit";

/** Each board may hold a picture, so a large room's are fetched as they are wanted. */
export const BOARDS_AT_ONCE = 12;
const REACTIONS_KEPT = 12;

export interface SessionOptions {
  module: WebAssembly.Module;
  proxied: boolean;
  name: string;
  passphrase: string | null;
  /** It takes no seat: the big screen, or the host's page. */
  screen?: boolean;
  /** A whole room watches it. It holds every board, and shows guesses only under the word filter. */
  isPublic?: boolean;
  /** With no refusal, the player chose to leave. */
  onEnd: (refusal?: Refusal) => void;
}

export interface Cheer {
  /** Counts up from 1. */
  number: number;
  from: string;
  name: string;
  emoji: string;
}

export interface ClosedRound extends Answer {
  question: Question;
  evening: string;
}

export class Session {
  /** `null` until the guest is in the room. */
  readonly state = new Watched<RoomState | null>(null);
  readonly feed = new Watched<FeedLine[]>([]);
  /** The latest reactions. */
  readonly cheers = new Watched<Cheer[]>([]);
  /** The last thing that the hosting program said to the host's page. */
  readonly heard = new Watched<Uint8Array | null>(null);
  /** The latest round that this page has verified. */
  readonly closed = new Watched<ClosedRound | null>(null);
  /** `undefined` after the end, when screens may still call for a moment. */
  guest: Guest | undefined;
  /** The `ip:port` that was dialled last, which is the host's while the connection is up. */
  linkedTo: string | undefined;

  readonly verifier: Verifier;
  private readonly ended = new AbortController();
  private records = 0;
  private reactions = 0;
  private isStateStale = false;
  private isTickDue = false;
  /** The room was closed, and the page stays on its podium. */
  private isOut = false;

  constructor(readonly options: SessionOptions) {
    const { name, passphrase, proxied, module, screen = false } = options;
    const dial = makeDial({ origin: location.origin, proxied });
    const notingDial: Dial = (address, ...events) => dial((this.linkedTo = address), ...events);
    this.guest = new Guest(
      { secret: secret(), name, passphrase, spectator: false, screen },
      notingDial,
      store,
      (event) => this.handle(event),
    );
    this.verifier = new Verifier(module, () => this.end(crash));

    // A hidden page paints no more, and its last move must not wait for that.
    // A phone that has slept has often lost its socket without being told.
    const wake = (): void => (document.hidden ? this.guest?.tick() : this.guest?.wake());
    const { signal } = this.ended;
    addEventListener("pagehide", () => this.guest?.tick(), { signal });
    for (const event of ["pageshow", "online"]) addEventListener(event, wake, { signal });
    for (const event of ["visibilitychange", "resume"]) {
      document.addEventListener(event, wake, { signal });
    }
    signal.onabort = language.watch((code) => this.askAgain({ language: code }));
  }

  /** The latest round's, in milliseconds; negative during the countdown. */
  clock(): number {
    return this.guest?.clock() ?? 0;
  }

  frame(): Frame | null {
    return this.guest?.frame() ?? null;
  }

  play(move: unknown): boolean {
    if (!this.isTickDue) {
      this.isTickDue = true;
      afterPaint(() => {
        this.isTickDue = false;
        this.guest?.tick();
      });
    }
    return this.guest?.play(move) ?? false;
  }

  spareBoard(): Playback | undefined {
    return this.guest?.spareBoard();
  }

  leave(): void {
    if (this.isOut) this.end(this.options.onEnd);
    else this.guest?.leave();
  }

  /** Has the closed round hold the boards of at least this many of its best players. */
  wantBoards(boards: number): void {
    if (boards > (this.closed.value?.question.boards ?? Infinity)) this.askAgain({ boards });
  }

  private hiddenIn(state: RoomState | null | undefined): Hidden {
    const { all = false, guesses = [] } = state?.hidden ?? {};
    return { all: all || (this.options.isPublic === true && !state?.filtered), guesses };
  }

  private followHidden(): void {
    const [hidden, asked] = [this.hiddenIn(this.state.value), this.closed.value?.question.hidden];
    if (JSON.stringify(hidden) !== JSON.stringify(asked)) this.askAgain({ hidden });
  }

  private askAgain(change: Partial<Question>): void {
    if (!this.closed.value) return;
    const question = { ...this.closed.value.question, ...change };
    // So that a second change made before the answer does not undo this one.
    this.closed.value.question = question;
    void this.verifier.ask(question).then((answer) => {
      if (this.closed.value?.question.key === question.key) {
        this.closed.value = { ...this.closed.value, ...answer };
      }
    });
  }

  private handle(event: GuestEvent): void {
    switch (event.kind) {
      case "changed":
        return this.refreshSoon();
      case "verify":
        return void this.verify(event.record);
      case "counted":
        return setSeated(true);
      case "chat":
      case "notice":
      case "warning":
      case "withdrawn":
      case "renamed":
        this.feed.value = feedAfter(this.feed.value, event);
        if ("player" in event) {
          this.cheers.value = this.cheers.value.filter(({ from }) => from !== event.player);
        }
        return;
      case "reaction": {
        const [cheers, number] = [this.cheers.value, ++this.reactions];
        this.cheers.value = [...cheers.slice(1 - REACTIONS_KEPT), { ...event, number }];
        return;
      }
      case "console":
        this.heard.value = event.bytes;
        return;
      case "refused":
        return this.end(() => this.options.onEnd(event.refusal));
      case "left":
        this.isOut = this.state.value?.shut ?? false;
        return this.isOut ? setSeated(false) : this.end(this.options.onEnd);
    }
  }

  /** One message from the host can bring many changes. */
  private refreshSoon(): void {
    if (this.isStateStale) return;
    this.isStateStale = true;
    queueMicrotask(() => {
      this.isStateStale = false;
      const state = this.guest?.state();
      if (!state) return;
      if (!this.state.value) setSeated(true);
      this.state.value = state;
      this.followHidden();
    });
  }

  private async verify(record: Uint8Array): Promise<void> {
    const state = this.guest?.state();
    const { me = "", evening = "" } = state ?? {};
    const [hidden, boards] = [
      this.hiddenIn(state),
      this.options.isPublic ? Infinity : BOARDS_AT_ONCE,
    ];
    const key = ++this.records;
    const question = { key, record, me, hidden, language: language.value, boards };
    const answer = await this.verifier.ask(question);
    // An earlier round comes again when it is amended, and does not replace the latest.
    const shown = this.closed.value;
    if (shown?.evening !== evening || shown.results.number <= answer.results.number) {
      this.closed.value = { ...answer, question, evening };
      this.followHidden();
    }
    this.guest?.verified(answer.standings);
  }

  private end(then: () => void): void {
    const { guest } = this;
    this.guest = undefined;
    // The guest may be in the middle of calling its listener.
    queueMicrotask(() => guest?.free());
    this.verifier.close();
    this.ended.abort();
    then();
  }
}
