// What follows a finger or the keys: the cursor's row and column, and the stroke that is being made.

import type { NonogramModel } from "../../generated/types";
import { colours } from "../../kit";
import type { Box, Camera, Point } from "../grid/camera";
import { LOUD_TAG, drawTag } from "../grid/draw";
import { palette } from "./colours";
import { corner } from "./drawClues";
import { drawLines, drawMarks } from "./drawGrid";
import type { Layout } from "./layout";
import { shownAt, type Stroke } from "./stroke";

/** How far above a finger a stroke's length is shown. */
const CLEAR_OF_FINGER = 58;

/** Lights the cursor's row and column, with their clues, as far as they are in view. */
export function drawCrosshair(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { left, top }: Layout,
  cursor: Point,
): void {
  const [{ view, scale }, edge] = [camera, corner(camera)];
  const right = Math.min(view.x + view.width, camera.x + camera.columns * scale);
  const bottom = Math.min(view.y + view.height, camera.y + camera.rows * scale);
  const band = (x: number, y: number, toX: number, toY: number): void =>
    context.fillRect(x, y, Math.max(0, toX - x), Math.max(0, toY - y));
  const [x, y] = [camera.x + cursor.x * scale, camera.y + cursor.y * scale];
  context.fillStyle = palette.crosshair;
  band(edge.x - left, Math.max(y, edge.y), right, Math.min(y + scale, bottom));
  band(Math.max(x, edge.x), edge.y - top, Math.min(x + scale, right), bottom);
}

/** Frames the cursor, or the whole stroke with the marks that it would leave. */
export function drawCursor(
  context: CanvasRenderingContext2D,
  model: NonogramModel,
  camera: Camera,
  cursor: Point,
  stroke: Stroke | null,
): void {
  const [from, { scale }] = [stroke?.start ?? cursor, camera];
  const [x, y] = [Math.min(from.x, cursor.x), Math.min(from.y, cursor.y)];
  const [width, height] = [Math.abs(from.x - cursor.x) + 1, Math.abs(from.y - cursor.y) + 1];
  const box = [camera.x + x * scale, camera.y + y * scale, width * scale, height * scale] as const;
  if (stroke) {
    const cells = { x, y, width, height };
    context.fillStyle = palette.blank;
    context.fillRect(...box);
    drawMarks(context, camera, cells, (x, y) => stroke.preview(shownAt(model, { x, y })));
    drawLines(context, camera, cells);
  }
  context.strokeStyle = colours.accent;
  context.lineWidth = 2.5;
  context.strokeRect(...box);
}

export function drawLength(
  context: CanvasRenderingContext2D,
  camera: Camera,
  stroke: Stroke,
  bounds: Box,
): void {
  const [left, up] = stroke.isAcross ? [0, CLEAR_OF_FINGER] : [CLEAR_OF_FINGER, 20];
  const at = {
    x: camera.x + (stroke.end.x + 0.5) * camera.scale - left,
    y: camera.y + (stroke.end.y + 0.5) * camera.scale - up,
  };
  drawTag(context, String(stroke.length), at, bounds, LOUD_TAG);
}
