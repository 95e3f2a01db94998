// The clues, pinned beside and above whatever cells are in view, and the map in their corner.

import type { NonogramClue, NonogramModel } from "../../generated/types";
import { colours } from "../../kit";
import { cellsInView, clamp, type Box, type Camera, type Point } from "../grid/camera";
import { drawViewFrame, font, within } from "../grid/draw";
import { palette } from "./colours";
import { LINE, PADDING, SPACE, clueWidth, numberWidth, type Layout } from "./layout";
import { FILLED } from "./stroke";

/** A smaller map would only be a speck. */
const SMALLEST_MAP = 20;

/** The top left corner of the cells in view. */
export function corner({ x, y, view }: Camera): Point {
  return { x: Math.max(x, view.x), y: Math.max(y, view.y) };
}

export function mapBox(camera: Camera, { left, top }: Layout): Box {
  const scale = Math.min((left - 8) / camera.columns, (top - 8) / camera.rows);
  const [width, height] = [camera.columns * scale, camera.rows * scale];
  const { x, y } = corner(camera);
  return { x: x - (left + width) / 2, y: y - (top + height) / 2, width, height };
}

export function drawClues(
  context: CanvasRenderingContext2D,
  model: NonogramModel,
  camera: Camera,
  layout: Layout,
): void {
  const [{ view, scale }, { left, top }, edge] = [camera, layout, corner(camera)];
  const cells = cellsInView(camera, camera.columns, camera.rows);
  const size = Math.min(layout.fontSize, scale * 0.9);
  context.font = font(size);
  context.textAlign = "center";
  context.textBaseline = "middle";

  const band = (index: number, box: Box): void => {
    context.fillStyle = palette.stripe;
    if (index % 2 === 0) context.fillRect(box.x, box.y, box.width, box.height);
  };
  const number = (clue: NonogramClue, index: number, at: Point, room: number): void => {
    const [value, isStruck] = [clue.numbers[index] ?? 0, clue.struck[index]];
    context.fillStyle = isStruck ? palette.faded : colours.text;
    context.fillText(String(value), at.x, at.y + size * 0.06, room);
    const width = Math.min(room, (numberWidth(value) - SPACE / 2) * size);
    if (isStruck) context.fillRect(at.x - width / 2, at.y - 0.6, width, 1.2);
  };
  const more = (x: number, y: number, width: number, height: number): void => {
    context.fillStyle = colours.background;
    context.fillRect(x, y, width, height);
    context.fillStyle = colours.accent;
    context.fillText("…", x + width / 2, y + height / 2 - size / 4);
  };
  // A clue too long for its band slides as the view moves along its line.
  const unseenShare = (start: number, length: number, from: number, room: number): number =>
    length > room ? 1 - clamp((from - start) / (length - room), 0, 1) : 0;

  within(context, { ...view, x: edge.x - left, width: left }, () => {
    const slide = unseenShare(camera.x, camera.columns * scale, view.x, view.width);
    for (let row = cells.y; row < cells.y + cells.height; row++) {
      const [clue, y] = [model.rows[row], camera.y + row * scale];
      if (!clue) continue;
      band(row, { x: edge.x - left, y, width: left, height: scale });
      let x = edge.x - PADDING / 2 + slide * Math.max(0, clueWidth(clue) * size + PADDING - left);
      for (let index = clue.numbers.length - 1; index >= 0; index--) {
        const width = numberWidth(clue.numbers[index] ?? 0) * size;
        number(clue, index, { x: x - width / 2, y: y + scale / 2 }, width);
        x -= width;
      }
      if (clueWidth(clue) * size + PADDING <= left + 1) continue;
      if (slide < 0.99) more(edge.x - left, y, size * 1.2, scale);
      if (slide > 0.01) more(edge.x - size * 1.2, y, size * 1.2, scale);
    }
  });
  within(context, { ...view, y: edge.y - top, height: top }, () => {
    const slide = unseenShare(camera.y, camera.rows * scale, view.y, view.height);
    for (let column = cells.x; column < cells.x + cells.width; column++) {
      const [clue, x] = [model.columns[column], camera.x + column * scale];
      if (!clue) continue;
      const height = clue.numbers.length * LINE * size;
      band(column, { x, y: edge.y - top, width: scale, height: top });
      const first = edge.y - PADDING - height + slide * Math.max(0, height + 2 * PADDING - top);
      for (let index = 0; index < clue.numbers.length; index++) {
        const at = { x: x + scale / 2, y: first + (index + 0.5) * LINE * size };
        number(clue, index, at, scale - 2.5);
      }
      if (height + 2 * PADDING <= top + 1) continue;
      if (slide < 0.99) more(x, edge.y - top, scale, size * 1.2);
      if (slide > 0.01) more(x, edge.y - size * 1.2, scale, size * 1.2);
    }
  });
}

/** The picture so far. It is kept at a pixel a cell, as a large grid has thousands to draw. */
export class Miniature {
  private readonly canvas = document.createElement("canvas");

  constructor(size: NonogramModel["size"]) {
    Object.assign(this.canvas, size);
  }

  update({ size: { width, height }, cells }: NonogramModel): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    context.fillStyle = palette.blank;
    context.fillRect(0, 0, width, height);
    context.fillStyle = palette.filled;
    cells.forEach((shown, index) => {
      if (shown === FILLED) context.fillRect(index % width, Math.floor(index / width), 1, 1);
    });
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, layout: Layout): void {
    const box = mapBox(camera, layout);
    if (Math.max(box.width, box.height) < SMALLEST_MAP) return;
    context.imageSmoothingEnabled = box.width < camera.columns;
    context.drawImage(this.canvas, box.x, box.y, box.width, box.height);
    drawViewFrame(context, camera, box);
  }
}
