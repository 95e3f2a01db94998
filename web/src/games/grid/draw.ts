// Small things that both games draw.

import { colours } from "../../kit";
import { clamp, type Box, type Camera, type Point } from "./camera";

export function font(size: number): string {
  return `800 ${size}px ui-rounded, system-ui, sans-serif`;
}

/** Runs `paint` with all outside `box` left as it is. */
export function within(context: CanvasRenderingContext2D, box: Box, paint: () => void): void {
  context.save();
  context.beginPath();
  // An edge that cuts through pixels makes all that is drawn inside it slower.
  const { a: density } = context.getTransform();
  const whole = (length: number): number => Math.round(length * density) / density;
  context.rect(whole(box.x), whole(box.y), whole(box.width), whole(box.height));
  context.clip();
  paint();
  context.restore();
}

interface TagStyle {
  size: number;
  ground: string;
  ink: string;
}

export const LOUD_TAG: TagStyle = { size: 20, ground: colours.accent, ink: colours.ink };
export const QUIET_TAG: TagStyle = { size: 13, ground: colours.ink, ink: colours.accent };

/** Words on a rounded ground, as near to `at` as they can be inside `bounds`. */
export function drawTag(
  context: CanvasRenderingContext2D,
  text: string,
  at: Point,
  bounds: Box,
  { size, ground, ink }: TagStyle,
): void {
  context.font = font(size);
  const height = size * 1.6;
  const width = Math.max(height, context.measureText(text).width + size * 0.8);
  const x = clamp(at.x - width / 2, bounds.x, bounds.x + bounds.width - width);
  const y = clamp(at.y - height / 2, bounds.y, bounds.y + bounds.height - height);
  context.fillStyle = ground;
  context.beginPath();
  context.roundRect(x, y, width, height, height / 2);
  context.fill();
  context.fillStyle = ink;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x + width / 2, y + height / 2 + 1);
}

/** On a map of the whole grid, outlines the part that is in view. */
export function drawViewFrame(context: CanvasRenderingContext2D, camera: Camera, map: Box): void {
  if (!camera.scrolls) return;
  const { view, columns, rows } = camera;
  const first = camera.placeAt(view);
  const last = camera.placeAt({ x: view.x + view.width, y: view.y + view.height });
  const across = (place: Point): number => 1 + clamp(place.x / columns, 0, 1) * (map.width - 2);
  const down = (place: Point): number => 1 + clamp(place.y / rows, 0, 1) * (map.height - 2);
  const [x, y] = [across(first), down(first)];
  context.strokeStyle = colours.accent;
  context.lineWidth = 2;
  context.strokeRect(map.x + x, map.y + y, across(last) - x, down(last) - y);
}
