// Which part of a grid is in view, and how large.

import { reducedMotion } from "../../kit";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a grid is drawn: `x` and `y` are its top left corner, and `scale` is a cell's side. */
export interface Projection extends Point {
  scale: number;
  view: Box;
}

/** The time in which a glide covers about two thirds of what is left. */
const GLIDE = 70;
/** A drag this near the edge of the view scrolls it, at up to so many pixels a millisecond. */
const EDGE = 24;
const EDGE_SPEED = 0.3;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** The columns and rows in view, as a box of cells. */
export function cellsInView(to: Projection, columns: number, rows: number): Box {
  const { view, scale } = to;
  const x = clamp(Math.floor((view.x - to.x) / scale), 0, columns);
  const y = clamp(Math.floor((view.y - to.y) / scale), 0, rows);
  const right = clamp(Math.ceil((view.x + view.width - to.x) / scale), x, columns);
  const bottom = clamp(Math.ceil((view.y + view.height - to.y) / scale), y, rows);
  return { x, y, width: right - x, height: bottom - y };
}

/** Positions on the canvas are in CSS pixels. A grid smaller than the view stays in its middle. */
export class Camera implements Projection {
  x = 0;
  y = 0;
  scale = 1;
  view: Box = { x: 0, y: 0, width: 0, height: 0 };
  smallest = 1;
  largest = 1;
  /** Set by any change, for whoever draws to clear. */
  moved = true;
  private goal: { centre: Point; scale: number } | null = null;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {}

  /** The place on the grid, in cells, that is in the middle of the view. */
  get centre(): Point {
    const { view } = this;
    return this.placeAt({ x: view.x + view.width / 2, y: view.y + view.height / 2 });
  }

  get middle(): Point {
    return { x: this.columns / 2, y: this.rows / 2 };
  }

  /** The scale that it has, or is gliding to. */
  get intendedScale(): number {
    return this.goal?.scale ?? this.scale;
  }

  get isGliding(): boolean {
    return this.goal !== null;
  }

  get scrolls(): boolean {
    const { view, scale } = this;
    return this.columns * scale > view.width + 1 || this.rows * scale > view.height + 1;
  }

  resize(view: Box, smallest: number, largest: number): void {
    const [centre, wasSmallest] = [this.centre, this.scale <= this.smallest];
    [this.view, this.smallest, this.largest] = [view, smallest, Math.max(smallest, largest)];
    this.look(centre, wasSmallest ? smallest : this.scale);
    this.moved = true;
  }

  /** In cells, with fractions, and perhaps outside the grid. */
  placeAt({ x, y }: Point): Point {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  /** The cell of the grid that is nearest to a place. */
  cellOf({ x, y }: Point): Point {
    return {
      x: clamp(Math.floor(x), 0, this.columns - 1),
      y: clamp(Math.floor(y), 0, this.rows - 1),
    };
  }

  /** The nearest cell that is in view. */
  cellAt(at: Point): Point {
    const { x, y, width, height } = this.view;
    const inView = { x: clamp(at.x, x, x + width - 1), y: clamp(at.y, y, y + height - 1) };
    return this.cellOf(this.placeAt(inView));
  }

  /** Whether a position is on a cell in view, or within `margin` pixels of the grid. */
  isOnGrid(at: Point, margin = 0): boolean {
    const width = this.columns * this.scale + 2 * margin;
    const height = this.rows * this.scale + 2 * margin;
    const grid = { x: this.x - margin, y: this.y - margin, width, height };
    return contains(this.view, at) && contains(grid, at);
  }

  jumpTo(centre: Point, scale = this.scale): void {
    this.goal = null;
    this.look(centre, scale);
  }

  glideTo(centre: Point, scale = this.intendedScale): void {
    if (reducedMotion()) this.jumpTo(centre, scale);
    else this.goal = { centre, scale: clamp(scale, this.smallest, this.largest) };
  }

  step(passed: number): void {
    if (!this.goal || passed === 0) return;
    const [{ centre, scale }, from, { x, y }] = [this.goal, this.centre, this];
    const share = 1 - Math.exp(-passed / GLIDE);
    const towards = (now: number, wanted: number): number => now + (wanted - now) * share;
    const place = { x: towards(from.x, centre.x), y: towards(from.y, centre.y) };
    this.look(place, towards(this.scale, scale));
    if (Math.hypot(this.x - x, this.y - y) < 0.2 && Math.abs(this.scale - scale) < 0.05) {
      this.jumpTo(centre, scale);
    }
  }

  /** The place that was under `from` comes under `to`, at `factor` times the size. */
  carry(from: Point, to: Point, factor = 1): void {
    this.goal = null;
    const place = this.placeAt(from);
    const scale = clamp(this.scale * factor, this.smallest, this.largest);
    this.set(to.x - place.x * scale, to.y - place.y * scale, scale);
  }

  /** Scrolls no farther than it must to show a cell and its neighbours. */
  show(cell: Point): void {
    const { centre, view, scale } = this;
    const nearest = (now: number, at: number, length: number): number => {
      const reach = Math.max(0, length / scale / 2 - 1.5);
      return clamp(now, at + 0.5 - reach, at + 0.5 + reach);
    };
    const [x, y] = [nearest(centre.x, cell.x, view.width), nearest(centre.y, cell.y, view.height)];
    if (x !== centre.x || y !== centre.y) this.glideTo({ x, y });
  }

  /** Scrolls towards a drag that is at the edge of the view. */
  scrollAtEdge(at: Point, passed: number, across = true, down = true): void {
    const push = (offset: number, length: number): number => {
      const depth = Math.max(0, EDGE - offset) - Math.max(0, offset - (length - EDGE));
      return clamp(depth / EDGE, -1, 1) * EDGE_SPEED * passed;
    };
    const dx = across ? push(at.x - this.view.x, this.view.width) : 0;
    const dy = down ? push(at.y - this.view.y, this.view.height) : 0;
    this.set(this.x + dx, this.y + dy, this.scale);
  }

  private look(centre: Point, wanted: number): void {
    const [{ x, y, width, height }, scale] = [
      this.view,
      clamp(wanted, this.smallest, this.largest),
    ];
    this.set(x + width / 2 - centre.x * scale, y + height / 2 - centre.y * scale, scale);
  }

  private set(left: number, top: number, scale: number): void {
    const within = (wanted: number, start: number, spare: number): number =>
      spare >= 0 ? start + spare / 2 : clamp(wanted, start + spare, start);
    const x = within(left, this.view.x, this.view.width - this.columns * scale);
    const y = within(top, this.view.y, this.view.height - this.rows * scale);
    this.moved ||= x !== this.x || y !== this.y || scale !== this.scale;
    [this.x, this.y, this.scale] = [x, y, scale];
  }
}
