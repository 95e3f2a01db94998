// Light that runs over the cells that a move has changed, and along the lines that it has finished.

import type { NonogramClue, NonogramModel } from "../../generated/types";
import { reducedMotion } from "../../kit";
import type { Camera, Point } from "../grid/camera";
import { FILLED } from "./stroke";

/** How long one cell glints, and how long the light takes to run the length of a line. */
const [LIFE, RUN] = [260, 300];
/** The move is drawn first, in a frame of its own. */
const DELAY = 35;
const MOST = 400;

interface Glint extends Point {
  /** Below zero until it begins. */
  age: number;
}

export interface Change {
  /** The cells that have been filled. */
  filled: Point[];
  /** The rows and the columns that have been finished. */
  rows: number[];
  columns: number[];
}

export function changeBetween(before: NonogramModel, after: NonogramModel): Change {
  const { width } = after.size;
  const filled: Point[] = [];
  after.cells.forEach((shown, index) => {
    if (shown !== FILLED || before.cells[index] === FILLED) return;
    filled.push({ x: index % width, y: Math.floor(index / width) });
  });
  const finished = (old: NonogramClue[], now: NonogramClue[]): number[] =>
    now.flatMap((clue, index) => (clue.done && !old[index]?.done ? [index] : []));
  const [rows, columns] = [
    finished(before.rows, after.rows),
    finished(before.columns, after.columns),
  ];
  return { filled, rows, columns };
}

export class Glints {
  private glints: Glint[] = [];

  get isShowing(): boolean {
    return this.glints.length > 0;
  }

  get isLit(): boolean {
    return this.glints.some(({ age }) => age >= 0);
  }

  add({ filled, rows, columns }: Change, { width, height }: NonogramModel["size"]): void {
    if (reducedMotion()) return;
    const along = (length: number, cell: (index: number) => Point): Glint[] =>
      Array.from({ length }, (_, index) => ({
        ...cell(index),
        age: -DELAY - (RUN * index) / length,
      }));
    this.glints = [
      ...this.glints,
      ...filled.map((cell) => ({ ...cell, age: -DELAY })),
      ...rows.flatMap((y) => along(width, (x) => ({ x, y }))),
      ...columns.flatMap((x) => along(height, (y) => ({ x, y }))),
    ].slice(-MOST);
  }

  /** Says whether there is anything to draw, or to clear away. */
  step(passed: number): boolean {
    if (!this.isShowing) return false;
    for (const glint of this.glints) glint.age += passed;
    if (this.glints.every(({ age }) => age >= LIFE)) this.glints = [];
    return true;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const { scale } = camera;
    context.fillStyle = "white";
    for (const { x, y, age } of this.glints) {
      if (age < 0 || age >= LIFE) continue;
      context.globalAlpha = 0.6 * (1 - age / LIFE);
      context.fillRect(camera.x + x * scale, camera.y + y * scale, scale, scale);
    }
    context.globalAlpha = 1;
  }
}
