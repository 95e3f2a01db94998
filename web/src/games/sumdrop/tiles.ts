// The well's cells, and how one tile looks.

import type { Rgb } from "../../generated/types";
import { colours } from "../../kit";
import { font } from "../grid/draw";

export const WIDTH = 9;
export const HEIGHT = 10;
export const STONE = 0;
export const EMPTY = 255;

/** Across from the left, and up from the floor. */
export type Cell = [number, number];

export function tileAt(tiles: Uint8Array, [x, y]: Cell): number {
  return tiles[x * HEIGHT + y] ?? EMPTY;
}

export function heightOf(tiles: Uint8Array, x: number): number {
  let height = 0;
  while (height < HEIGHT && tileAt(tiles, [x, height]) !== EMPTY) height++;
  return height;
}

export function css([red, green, blue]: Rgb = [255, 255, 255], shade = 1): string {
  return `rgb(${red * shade} ${green * shade} ${blue * shade})`;
}

/** Each tile, drawn once: copying a picture is far cheaper than setting type in every frame. */
export function makeSprites(palette: Rgb[], pixels: number): HTMLCanvasElement[] {
  return palette.map((colour, tile) => {
    const sprite = document.createElement("canvas");
    sprite.width = sprite.height = Math.max(1, Math.round(pixels));
    const context = sprite.getContext("2d");
    context?.scale(sprite.width / 100, sprite.width / 100);
    if (context) drawTile(context, tile, colour);
    return sprite;
  });
}

/** In a square of 100. */
function drawTile(context: CanvasRenderingContext2D, tile: number, colour: Rgb): void {
  const slab = (height: number, shade: number): void => {
    context.fillStyle = css(colour, shade);
    context.beginPath();
    context.roundRect(3, 3, 94, height, tile === STONE ? 10 : 22);
    context.fill();
  };
  slab(94, 0.68);
  slab(84, 1);
  if (tile === STONE) {
    context.strokeStyle = css(colour, 0.68);
    context.lineWidth = 5;
    context.stroke(new Path2D("M3 45h94M36 3v42M66 45v42"));
    return;
  }
  context.fillStyle = colours.ink;
  context.font = font(64);
  context.textAlign = "center";
  context.fillText(String(tile), 50, 68);
}
