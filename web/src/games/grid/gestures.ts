// One finger or the mouse uses a game's tool. Two fingers, or the wheel, move the camera.

import { preventFling } from "../../kit";
import type { Camera, Point } from "./camera";

/** What a press has begun. It ends with `lift`, or with `cancel` if it is to do nothing. */
export interface Drag {
  move(at: Point): void;
  /** Called every frame once it has moved, so that it can scroll the view. */
  hold?(at: Point, passed: number): void;
  /** Called every frame until then. */
  rest?(passed: number): void;
  lift?(): void;
  cancel?(): void;
}

export type Press = Pick<PointerEvent, "button" | "pointerType">;

export interface Pointed {
  readonly camera: Camera;
  /** With `null`, the press drags the view. */
  press(at: Point, event: Press): Drag | null;
  /** Where a mouse is, with no button down. */
  hover(at: Point | null): void;
}

/** A finger wobbles by up to so many pixels in a tap. */
const WOBBLE = 7;
const MIDDLE_BUTTON = 1;

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private drag: Drag | null = null;
  /** Where a finger came down, until it has left that place. */
  private resting: Point | null = null;
  /** Asking for it makes the browser work out its styles, so a drag asks once. */
  private corner: Point = { x: 0, y: 0 };

  constructor(
    private readonly element: HTMLElement,
    private readonly target: Pointed,
    signal: AbortSignal,
  ) {
    const options = { signal, passive: false };
    element.addEventListener("pointerdown", (event) => this.down(event), options);
    element.addEventListener("pointermove", (event) => this.move(event), options);
    element.addEventListener("pointerup", (event) => this.up(event, "lift"), options);
    element.addEventListener("lostpointercapture", (event) => this.up(event, "cancel"), options);
    element.addEventListener("pointercancel", (event) => this.up(event, "cancel"), options);
    element.addEventListener("pointerleave", () => target.hover(null), options);
    element.addEventListener("wheel", (event) => this.wheel(event), options);
    element.addEventListener("touchmove", preventFling, options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  }

  get needsFrames(): boolean {
    return this.drag !== null && (this.resting ? "rest" : "hold") in this.drag;
  }

  step(passed: number): void {
    if (!this.drag) return;
    if (this.resting) return this.drag.rest?.(passed);
    for (const at of this.pointers.values()) this.drag.hold?.(at, passed);
  }

  private down(event: PointerEvent): void {
    const at = this.locate(event);
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    // The first finger of a pinch must leave no mark.
    this.drag?.cancel?.();
    const usesTool = this.pointers.size === 1 && event.button !== MIDDLE_BUTTON;
    this.drag = usesTool ? this.target.press(at, event) : null;
    this.resting = at;
  }

  private move(event: PointerEvent): void {
    const [from, at] = [this.pointers.get(event.pointerId), this.locate(event)];
    if (!from) return this.target.hover(event.pointerType === "mouse" ? at : null);
    this.pointers.set(event.pointerId, at);
    if (this.drag) {
      const wobble = event.pointerType === "mouse" ? 0 : WOBBLE;
      if (this.resting && distance(this.resting, at) <= wobble) return;
      this.resting = null;
      return this.drag.move(at);
    }
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.target.camera.carry(from, at);
    const factor = Math.max(1, distance(at, other)) / Math.max(1, distance(from, other));
    this.target.camera.carry(between(from, other), between(at, other), factor);
  }

  private up(event: PointerEvent, ending: "lift" | "cancel"): void {
    if (!this.pointers.delete(event.pointerId)) return;
    this.drag?.[ending]?.();
    this.drag = null;
  }

  /** A trackpad reports a pinch as the wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const at = this.locate(event);
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30);
      this.target.camera.carry(at, at, Math.exp(-turn / 100));
    } else {
      this.target.camera.carry(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
    }
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    if (this.pointers.size === 0) this.corner = this.element.getBoundingClientRect();
    return { x: clientX - this.corner.x, y: clientY - this.corner.y };
  }
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function between(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
