// Draws a well from a model and a time, at any size. Live play, replays and stills all use it.

import type { SumDropLink, SumDropModel } from "../../generated/types";
import { colours, reducedMotion } from "../../kit";
import { Effects, type Stage } from "./effects";
import { Labels } from "./labels";
import { EMPTY, HEIGHT, WIDTH, css, heightOf, makeSprites, tileAt, type Cell } from "./tiles";

/** A link is lit for the first part of its time, and then what was above it falls. */
const LINK_TIME = 250;
const LIT_TIME = 130;
const RISE_TIME = 220;
const SLIDE_TIME = 35;
/** By then a landing, a link or a rising row has come to rest. */
const REST_TIME = 260;
const DANGER = 8;

export class Painter implements Stage {
  /** A cell's side, and the bottom left corner of the well, in the canvas's pixels. */
  unit = 1;
  left = 0;
  floor = 0;
  private sprites: HTMLCanvasElement[] = [];
  private readonly labels = new Labels();
  private readonly effects = new Effects(this, this.labels);
  /** Where the falling digit is seen, as it slides to where it is. */
  private seen: Cell | null = null;
  private last = { now: 0, drops: 0, version: "" };

  /** A still has no row above the well for a digit to appear in. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly isStill: boolean,
  ) {}

  /** Call it when the canvas has a new size. */
  fit(model: SumDropModel): void {
    const [{ width, height }, rows] = [this.context.canvas, this.isStill ? HEIGHT : HEIGHT + 1];
    this.unit = Math.max(1, Math.floor(Math.min(width / WIDTH, height / rows)));
    this.left = Math.floor((width - WIDTH * this.unit) / 2);
    this.floor = Math.floor((height + rows * this.unit) / 2);
    this.sprites = makeSprites(model.colours, this.unit);
    if (!this.isStill) this.effects.loadType();
    this.last.version = "";
  }

  /** The top left corner of a cell. */
  corner([x, y]: Cell): [number, number] {
    return [this.left + x * this.unit, this.floor - (y + 1) * this.unit];
  }

  /** Draws nothing if nothing has changed, and says whether anything had. */
  paint(model: SumDropModel, now: number): boolean {
    const moves = !this.isStill && !reducedMotion();
    const { landing, rise, falling, tally } = model;
    const latest = Math.max(
      landing?.links.at(-1)?.time ?? landing?.time ?? -Infinity,
      rise?.time ?? -Infinity,
    );
    const isBusy = !this.isStill && (now < latest + REST_TIME || this.effects.isShowing);
    this.slide(model, moves ? now - this.last.now : Infinity);
    const version = `${tally.drops} ${rise?.time} ${falling?.digit} ${this.seen?.join()} ${isBusy && now}`;
    const isSame = !this.labels.needsRedraw() && version === this.last.version;
    this.last = { now, drops: tally.drops, version };
    if (!isSame) this.draw(model, now, moves);
    return !isSame;
  }

  private draw(model: SumDropModel, now: number, moves: boolean): void {
    const [{ context }, { landing, rise }] = [this, model];
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (!this.isStill) this.effects.follow(model, now);
    if (moves) context.translate(this.effects.shake(model, now), 0);
    this.drawLanes(model);
    if (moves) this.effects.drawTrail(model, now);
    const link = landing?.links.find(({ time }) => now < time + LINK_TIME);
    if (moves && link) this.drawLink(link, Math.max(0, now - link.time));
    else this.drawSettled(model, moves && rise ? 1 - (now - rise.time) / RISE_TIME : 0);
    if (this.isStill) return;
    this.drawFalling(model);
    this.effects.draw(model, now, moves);
  }

  private slide({ falling, tally }: SumDropModel, passed: number): void {
    const from = tally.drops === this.last.drops ? this.seen : null;
    const share = 1 - Math.exp(-Math.max(0, passed) / SLIDE_TIME);
    const toward = (axis: 0 | 1, to: number): number => {
      const gap = to - (from?.[axis] ?? to);
      return Math.abs(gap) < 0.02 ? to : to - gap * (1 - share);
    };
    this.seen = falling && [toward(0, falling.at[0]), toward(1, falling.at[1])];
  }

  private drawLanes({ tiles, falling }: SumDropModel): void {
    const { context, unit } = this;
    for (let x = 0; x < WIDTH; x++) {
      const [isAimedAt, isHigh] = [falling?.at[0] === x, heightOf(tiles, x) >= DANGER];
      const plain = isAimedAt && !this.isStill ? colours.raised : x % 2 ? "#1b1e2e" : colours.panel;
      context.fillStyle = isHigh ? "#5e2a36" : plain;
      context.fillRect(...this.corner([x, HEIGHT - 1]), unit, HEIGHT * unit);
      // A tile above these dashes ends the round.
      const [left, top] = this.corner([x, HEIGHT - 2]);
      context.fillStyle = isHigh ? colours.bad : colours.line;
      context.fillRect(left + unit / 4, top - unit / 40, unit / 2, unit / (isHigh ? 10 : 20));
    }
  }

  private drawTile(tile: number, cell: Cell, scale = 1): void {
    const [sprite, [x, y]] = [this.sprites[tile], this.corner(cell)];
    const [size, inset] = [this.unit * scale, (this.unit * (1 - scale)) / 2];
    if (sprite)
      this.context.drawImage(sprite, Math.round(x + inset), Math.round(y + inset), size, size);
  }

  /** `sunk` is how much of the last row has yet to come up through the floor. */
  private drawSettled({ tiles, rise }: SumDropModel, sunk: number): void {
    tiles.forEach((tile, index) => {
      if (tile === EMPTY) return;
      const x = Math.floor(index / HEIGHT);
      const lag = sunk > 0 && x !== rise?.gap ? Math.min(1, sunk) ** 2 : 0;
      this.drawTile(tile, [x, (index % HEIGHT) - lag]);
    });
    if (sunk > 0) this.context.clearRect(0, this.floor, this.context.canvas.width, this.unit);
  }

  private drawLink({ tiles, gone }: SumDropLink, age: number): void {
    const fallen = Math.max(0, (age - LIT_TIME) / (LINK_TIME - LIT_TIME));
    for (const [index, tile] of tiles.entries()) {
      if (tile === EMPTY) continue;
      const [x, y] = [Math.floor(index / HEIGHT), index % HEIGHT];
      const inColumn = gone.filter(([across]) => across === x).map(([, up]) => up);
      const under = inColumn.filter((up) => up < y).length;
      if (inColumn.includes(y)) this.drawTile(tile, [x, y], 1.15 * (1 - fallen));
      else this.drawTile(tile, [x, y - under * fallen ** 2]);
    }
  }

  private drawFalling({ falling, tiles, tip, colours: palette }: SumDropModel): void {
    if (!falling || !this.seen) return;
    const { context, unit } = this;
    const shadow: Cell = [falling.at[0], heightOf(tiles, falling.at[0])];
    context.globalAlpha = 0.3;
    this.drawTile(falling.digit, shadow);
    context.globalAlpha = 1;
    context.lineWidth = unit / 14;
    for (const cell of tip ? [tip.spot, ...tip.others] : []) {
      const [[x, y], isSpot] = [this.corner(cell), tileAt(tiles, cell) === EMPTY];
      context.strokeStyle = isSpot ? css(palette[falling.digit]) : colours.text;
      context.setLineDash(isSpot ? [unit / 7] : []);
      context.beginPath();
      context.roundRect(x + unit / 20, y + unit / 20, unit * 0.9, unit * 0.9, unit / 5);
      context.stroke();
    }
    context.setLineDash([]);
    if (tip) this.effects.drawTip(tip, tiles);
    this.drawTile(falling.digit, this.seen);
  }
}
