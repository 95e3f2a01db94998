// Touches and keys to moves, and events to sounds.

import type { SumDropModel, SumDropMove } from "../../generated/types";
import { sound } from "../../kit";
import type { BoardFrame, LiveBoard } from "../contract";
import { WIDTH } from "./tiles";

const MIDDLE = (WIDTH - 1) / 2;
/** Semitones: a streak and a chain both climb this scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** The room may end the round at any time, so a model is kept for no more milliseconds than this. */
const LONGEST_KEPT = 150;

/** What the player wants of one digit, which may have yet to appear. */
interface Wish {
  /** How many digits land before it. */
  digit: number;
  column: number;
  drops: boolean;
}

export class Controller {
  frame: BoardFrame<SumDropModel>;
  /** Counts the drops that were refused. */
  refusals = 0;
  private wish: Wish | null = null;
  private heardUntil: number;
  /** The board's last model stands until `until`. `origin` is when the round's clock read zero. */
  private kept = { origin: 0, until: 0 };

  constructor(private readonly board: LiveBoard<SumDropModel, SumDropMove>) {
    this.frame = board.frame();
    this.heardUntil = this.frame.now;
  }

  /** For how many milliseconds the model stays as it is, unless the player makes a move. */
  get rest(): number {
    return this.kept.until - performance.now();
  }

  /** Call it before every drawing, and after any input. */
  step(): BoardFrame<SumDropModel> {
    const before = this.frame.model;
    if (this.rest <= 0) this.read();
    else this.frame = { ...this.frame, now: performance.now() - this.kept.origin };
    if (this.grantWish()) this.read();
    if (!this.board.replay) this.makeSounds(before);
    return this.frame;
  }

  /** A finger comes down on a column. */
  press(column: number): void {
    const { tally } = this.step().model;
    if (this.wish?.drops !== true) this.wish = { digit: tally.drops, column, drops: false };
    this.step();
  }

  /** If the digit has landed by itself meanwhile, the finger does nothing to the next one. */
  slide(column: number, lifts: boolean): void {
    if (!this.wish || this.wish.drops || (column === this.wish.column && !lifts)) return;
    this.wish = { ...this.wish, column, drops: lifts };
    this.step();
  }

  cancel(): void {
    this.wish = null;
  }

  /** Says whether the key was used. */
  key(name: string): boolean {
    const { falling } = this.step().model;
    const from = falling?.at[0] ?? this.wish?.column;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[name];
    const isDrop = [" ", "Enter", "ArrowDown"].includes(name);
    const column = /^[1-9]$/.test(name) ? Number(name) - 1 : isDrop ? from : undefined;
    if (step) this.press(Math.min(WIDTH - 1, Math.max(0, (from ?? MIDDLE) + step)));
    if (column !== undefined) {
      this.press(column);
      this.slide(column, true);
    }
    return step !== undefined || isDrop || column !== undefined;
  }

  /** A model takes a slow phone milliseconds to make. A replay's moves may come at any time. */
  private read(): void {
    const asked = performance.now();
    const { model, now } = (this.frame = this.board.frame());
    const due = model.ending ? Infinity : Math.min(model.due, model.clockRow?.[0] ?? Infinity);
    const lasts = this.board.replay ? 0 : Math.min(due - now, LONGEST_KEPT);
    this.kept = { origin: asked - now, until: asked + lasts };
  }

  /** Says whether a move was made. */
  private grantWish(): boolean {
    const { falling, tally } = this.frame.model;
    if (this.wish?.digit !== tally.drops) this.wish = null;
    if (!this.wish || !falling) return false;
    const { column, drops } = this.wish;
    if (drops) {
      this.wish = null;
      if (this.board.play({ drop: column })) return true;
      this.refusals++;
      sound("bad");
      return false;
    }
    const step = column < falling.at[0] ? "left" : "right";
    let made = 0;
    while (made < Math.abs(column - falling.at[0]) && this.board.play(step)) made++;
    return made > 0;
  }

  private makeSounds(before: SumDropModel): void {
    const { model, now } = this.frame;
    if (model.tally.drops > before.tally.drops) {
      sound("place");
      this.heardUntil = -Infinity;
    }
    for (const [index, { time, force }] of model.landing?.links.entries() ?? []) {
      if (time <= this.heardUntil || time > now) continue;
      const raise = SCALE[Math.min(model.streak - 1, 5) + Math.min(2 * index, 5)];
      sound(force === 1 ? "pop" : force < 4 ? "good" : "finish", raise);
    }
    if (model.rise?.time !== before.rise?.time) sound("bad", -7);
    if (model.ending !== before.ending) sound(model.ending === "full" ? "crash" : "finish");
    this.heardUntil = Math.max(this.heardUntil, now);
  }
}
