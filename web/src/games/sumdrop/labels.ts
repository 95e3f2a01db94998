// Words over the well. Each is set once, as setting type in every frame is slow.

import { colours } from "../../kit";
import { drawTag, font } from "../grid/draw";

const MOST_KEPT = 64;

type Paint = (context: CanvasRenderingContext2D, width: number, height: number) => void;

export class Labels {
  private readonly made = new Map<string, HTMLCanvasElement>();
  /** Setting one takes a slow phone a frame, so it waits until the move that called for it is shown. */
  private readonly wanted = new Set<string>();
  private isBehind = false;

  /** Says whether a label was put off since the last call, which takes another drawing. */
  needsRedraw(): boolean {
    const { isBehind } = this;
    this.isBehind = false;
    return isBehind;
  }

  /** On a rounded ground. */
  tag(text: string, size: number, ground: string): HTMLCanvasElement | null {
    return this.label(text, size, ground, (context, width, height) => {
      const [middle, bounds] = [
        { x: width / 2, y: height / 2 },
        { x: 0, y: 0, width, height },
      ];
      drawTag(context, text, middle, bounds, { size, ground, ink: colours.ink });
    });
  }

  /** Outlined. */
  cheer(text: string, size: number, colour: string): HTMLCanvasElement | null {
    return this.label(text, size, colour, (context, width, height) => {
      context.font = font(size);
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineWidth = size / 5;
      context.lineJoin = "round";
      context.strokeStyle = colours.ink;
      context.strokeText(text, width / 2, height / 2);
      context.fillStyle = colour;
      context.fillText(text, width / 2, height / 2);
    });
  }

  private label(
    text: string,
    size: number,
    colour: string,
    paint: Paint,
  ): HTMLCanvasElement | null {
    const key = `${size} ${colour} ${text}`;
    const known = this.made.get(key);
    if (known) return known;
    if (!this.wanted.delete(key)) {
      this.wanted.add(key);
      this.isBehind = true;
      return null;
    }
    if (this.made.size >= MOST_KEPT) this.made.clear();
    const canvas = document.createElement("canvas");
    this.made.set(key, canvas);
    const context = canvas.getContext("2d");
    if (!context) return canvas;
    context.font = font(size);
    canvas.width = Math.ceil(Math.max(size * 1.6, context.measureText(text).width + size * 0.8));
    canvas.height = Math.ceil(size * 1.6);
    paint(context, canvas.width, canvas.height);
    return canvas;
  }
}
