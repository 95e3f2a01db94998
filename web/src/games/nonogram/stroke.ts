// A drag over the grid, which becomes one move when it is let go.

import type { NonogramModel, NonogramMove } from "../../generated/types";
import type { Point } from "../grid/camera";

/** The values of a model's `cells`. */
export const [BLANK, FILLED, CROSSED, AUTO_CROSSED] = [0, 1, 2, 3] as const;

export type Tool = typeof FILLED | typeof CROSSED;

export function shownAt(model: NonogramModel, { x, y }: Point): number {
  return model.cells[y * model.size.width + x] ?? BLANK;
}

export function marking(mark: Tool | typeof BLANK, cells: Point[]): NonogramMove {
  const pairs = cells.map(({ x, y }): [number, number] => [x, y]);
  return mark === FILLED ? { fill: pairs } : mark === CROSSED ? { cross: pairs } : { clear: pairs };
}

export class Stroke {
  end: Point;
  readonly mark: Tool | typeof BLANK;
  /** What the first cell looked like. Cells that look different are passed over. */
  private readonly over: number;

  /** Begun on a cell that already has the tool's mark, it rubs that mark out. */
  constructor(
    model: NonogramModel,
    readonly start: Point,
    tool: Tool,
  ) {
    this.end = start;
    this.over = shownAt(model, start);
    this.mark = this.over === tool ? BLANK : tool;
  }

  get length(): number {
    return Math.abs(this.end.x - this.start.x) + Math.abs(this.end.y - this.start.y) + 1;
  }

  get isAcross(): boolean {
    return this.end.y === this.start.y;
  }

  /** It keeps to its line, unless the finger goes well farther the other way while it is short. */
  reach(cell: Point, travel: Point): void {
    const [across, down] = [Math.abs(travel.x), Math.abs(travel.y)];
    const turns = this.length <= 2 && (this.isAcross ? down > 2 * across : across > 2 * down);
    const isAcross = this.length === 1 ? across >= down : this.isAcross !== turns;
    this.end = isAcross ? { x: cell.x, y: this.start.y } : { x: this.start.x, y: cell.y };
  }

  /** What one of its cells will show if it is let go now. */
  preview(shown: number): number {
    return shown === this.over ? this.mark : shown;
  }

  toMove(model: NonogramModel): NonogramMove {
    const { start, end } = this;
    const path = Array.from({ length: this.length }, (_, steps) => ({
      x: start.x + steps * Math.sign(end.x - start.x),
      y: start.y + steps * Math.sign(end.y - start.y),
    }));
    const changed = path.filter((cell) => shownAt(model, cell) === this.over);
    return marking(this.mark, changed);
  }
}
