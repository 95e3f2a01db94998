// The cells, and the lines between them.

import type { NonogramModel } from "../../generated/types";
import { colours } from "../../kit";
import { cellsInView, type Box, type Camera, type Point } from "../grid/camera";
import { font } from "../grid/draw";
import { palette } from "./colours";
import { AUTO_CROSSED, CROSSED, FILLED, shownAt } from "./stroke";

/** A heavier line follows every so many cells. */
const BLOCK = 5;

export function drawGrid(
  context: CanvasRenderingContext2D,
  model: NonogramModel,
  camera: Camera,
): void {
  const { scale, columns, rows } = camera;
  const cells = cellsInView(camera, columns, rows);
  context.fillStyle = palette.blank;
  context.fillRect(camera.x, camera.y, columns * scale, rows * scale);
  drawMarks(context, camera, cells, (x, y) => model.cells[y * columns + x]);
  for (const [x, y] of model.flagged) {
    drawFlag(context, camera, { x, y }, shownAt(model, { x, y }) === FILLED ? "!" : "×!");
  }
  drawLines(context, camera, cells);
}

/** The fills and crosses of some cells, on a blank ground. */
export function drawMarks(
  context: CanvasRenderingContext2D,
  camera: Camera,
  cells: Box,
  markAt: (x: number, y: number) => number | undefined,
): void {
  const { scale } = camera;
  const eachShowing = (wanted: number, paint: (left: number, top: number) => void): void => {
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        if (markAt(x, y) === wanted) paint(camera.x + x * scale, camera.y + y * scale);
      }
    }
  };
  context.fillStyle = palette.filled;
  eachShowing(FILLED, (x, y) => context.fillRect(x, y, scale, scale));
  context.fillStyle = "rgb(0 0 0 / 16%)";
  eachShowing(FILLED, (x, y) => context.fillRect(x, y + scale * 0.86, scale, scale * 0.14));

  const crosses = (shown: number, colour: string, size: number): void => {
    const picture = crossPicture(colour, size);
    context.imageSmoothingEnabled = true;
    eachShowing(shown, (x, y) => context.drawImage(picture, x, y, scale, scale));
  };
  crosses(CROSSED, palette.cross, 0.42);
  crosses(AUTO_CROSSED, palette.faded, 0.26);
}

const crossPictures = new Map<string, HTMLCanvasElement>();

/** Copying a picture is much quicker than stroking hundreds of slanted lines. */
function crossPicture(colour: string, size: number): HTMLCanvasElement {
  const SIDE = 64;
  const known = crossPictures.get(colour);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  const [near, far] = [(SIDE * (1 - size)) / 2, (SIDE * (1 + size)) / 2];
  if (context) {
    Object.assign(context, {
      strokeStyle: colour,
      lineWidth: SIDE * size * 0.24,
      lineCap: "round",
    });
    context.stroke(new Path2D(`M${near} ${near}L${far} ${far}M${far} ${near}L${near} ${far}`));
  }
  crossPictures.set(colour, canvas);
  return canvas;
}

function drawFlag(context: CanvasRenderingContext2D, camera: Camera, cell: Point, sign: string) {
  const { scale } = camera;
  const [x, y] = [camera.x + cell.x * scale, camera.y + cell.y * scale];
  context.fillStyle = colours.bad;
  context.fillRect(x, y, scale, scale);
  context.fillStyle = colours.ink;
  context.font = font(scale * 0.7);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(sign, x + scale / 2, y + scale * 0.54, scale);
}

export function drawLines(context: CanvasRenderingContext2D, camera: Camera, cells: Box): void {
  const { x, y, scale, columns, rows } = camera;
  for (const heavy of [false, true]) {
    const width = heavy ? 1.5 : 1;
    context.fillStyle = heavy ? palette.thickLine : palette.thinLine;
    for (let column = cells.x; column <= cells.x + cells.width; column++) {
      if ((column % BLOCK === 0 || column === columns) !== heavy) continue;
      context.fillRect(
        x + column * scale - width / 2,
        y + cells.y * scale,
        width,
        cells.height * scale,
      );
    }
    for (let row = cells.y; row <= cells.y + cells.height; row++) {
      if ((row % BLOCK === 0 || row === rows) !== heavy) continue;
      context.fillRect(
        x + cells.x * scale,
        y + row * scale - width / 2,
        cells.width * scale,
        width,
      );
    }
  }
}
