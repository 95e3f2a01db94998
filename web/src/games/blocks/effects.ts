// Blasts, steam and lightning, with their sounds. None of it touches the world.

import type { BlocksFlash, BlocksModel } from "../../generated/types";
import { reducedMotion, sound } from "../../kit";
import { noise } from "./cells";
import { disc } from "./drawAids";

/** How long each kind lasts, in milliseconds. */
const LIFE = { blast: 650, hiss: 800, lightning: 450 };
/** More at once would cost frames, and hide the world. */
const MOST = 24;
const [PUFFS, DEBRIS] = [7, 12];
const SHAKE = 260;
/** The least time between two sounds. */
const QUIET = 140;

interface Effect extends BlocksFlash {
  age: number;
}

export class Effects {
  private effects: Effect[] = [];
  private sinceBlast = Infinity;
  private soundedAt = -Infinity;

  /** What happened before `tick` is not shown. */
  constructor(
    private tick: number,
    private readonly silent: boolean,
  ) {}

  get isShowing(): boolean {
    return this.effects.length > 0;
  }

  /** How far to jolt the picture, in pixels. */
  get shake(): number {
    return this.sinceBlast < SHAKE
      ? 4 * (1 - this.sinceBlast / SHAKE) * Math.cos(this.sinceBlast / 12)
      : 0;
  }

  notice({ world }: BlocksModel): void {
    for (const flash of world.flashes) {
      if (flash.tick < this.tick) continue;
      if (!this.silent && performance.now() >= this.soundedAt + QUIET) {
        if (flash.kind === "hiss") sound("erase", 14);
        else sound("crash", flash.kind === "blast" ? -4 * noise(...flash.at) : 12);
        this.soundedAt = performance.now();
      }
      if (reducedMotion() || this.effects.length >= MOST) continue;
      this.effects.push({ ...flash, age: 0 });
      if (flash.kind !== "hiss") this.sinceBlast = 0;
    }
    this.tick = world.tick;
  }

  /** Says whether there is anything to draw, or to clear away. */
  step(passed: number): boolean {
    this.sinceBlast += passed;
    if (!this.isShowing) return false;
    for (const effect of this.effects) effect.age += passed;
    if (this.effects.some(isOver)) this.effects = this.effects.filter((it) => !isOver(it));
    return true;
  }

  /** In cells. */
  draw(context: CanvasRenderingContext2D, blastRadius: number): void {
    for (const { kind, at, age } of this.effects) {
      const life = age / LIFE[kind];
      if (kind === "blast") blast(context, at[0], at[1], life, blastRadius);
      else if (kind === "hiss") steam(context, at[0], at[1], life);
      else bolt(context, at[0], at[1], life);
    }
    context.globalAlpha = 1;
  }
}

function isOver({ kind, age }: Effect): boolean {
  return age >= LIFE[kind];
}

type Context = CanvasRenderingContext2D;

/** A flash, and a ring of flame that turns to smoke, with debris thrown from it. */
function blast(context: Context, x: number, y: number, life: number, radius: number): void {
  if (life < 0.25) {
    context.globalAlpha = 1 - 3 * life;
    context.fillStyle = life < 0.1 ? "white" : "#ffe26e";
    context.beginPath();
    disc(context, x, y, radius * Math.min(1, 0.4 + life * 6));
    context.fill();
  }
  context.globalAlpha = 1 - life;
  context.fillStyle = life < 0.25 ? "#ffb02e" : life < 0.5 ? "#eb5018" : "#8c8894";
  context.beginPath();
  for (let puff = 0; puff < PUFFS; puff++) {
    const angle = ((puff + noise(x + y, puff)) / PUFFS) * 2 * Math.PI;
    const [out, size] = [radius * Math.min(0.9, 0.3 + life * 2), radius * 0.42 * (1 - life * 0.7)];
    disc(context, x + Math.cos(angle) * out, y + Math.sin(angle) * out - 3 * life, size);
  }
  context.fill();
  context.globalAlpha = 1 - life * life;
  context.fillStyle = "#ffe26e";
  for (let piece = 0; piece < DEBRIS; piece++) {
    const angle = noise(x * 31 + y, piece) * 2 * Math.PI;
    const flown = life * (9 + 10 * noise(piece, x + y));
    const top = y + Math.sin(angle) * flown + 9 * life * life;
    context.fillRect(x + Math.cos(angle) * flown, top, 0.6, 0.6);
  }
}

function steam(context: Context, x: number, y: number, life: number): void {
  const side = 0.8 + 1.2 * life;
  context.globalAlpha = 0.7 * (1 - life);
  context.fillStyle = "#e2ecf6";
  context.fillRect(x + Math.sin(x + life * 5) * life - side / 2, y - 1 - life * 6, side, side);
}

function bolt(context: Context, x: number, y: number, life: number): void {
  context.beginPath();
  context.moveTo(x, y);
  for (let top = y - 3; top > -4; top -= 3) context.lineTo(x + noise(x, top) * 6 - 3, top);
  context.strokeStyle = "#e2ecff";
  context.globalAlpha = 0.25 * (1 - life);
  context.lineWidth = 2;
  context.stroke();
  context.globalAlpha = 1 - life;
  context.lineWidth = 0.6;
  context.stroke();
}
