import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFramesOnDemand } from "../../kit";
import { useKeys } from "../useKeys";
import { LOUD_TAG, drawTag } from "./draw";
import { Gestures, type Pointed } from "./gestures";
import "./grid.css";

/** A board that draws itself and takes input, with no help from Preact. */
export interface Scene extends Pointed {
  /** In CSS pixels, as is all drawing. */
  resize(width: number, height: number): void;
  step(passed: number): void;
  /** For how many milliseconds it has nothing to do unless it is touched. */
  readonly rest: number;
  /** Which canvases are to be drawn again, as both are when the camera moves. Drawing clears it. */
  readonly stale: { board: boolean; overlay: boolean };
  drawBoard(context: CanvasRenderingContext2D): void;
  /** What follows a finger is on a clear canvas of its own, so that a drag redraws no board. */
  drawOverlay(context: CanvasRenderingContext2D): void;
  readonly hasOverlay: boolean;
  /** Says whether the key was used. */
  key(event: KeyboardEvent): boolean;
}

/** More would cost a phone frames, and cells have no finer detail to show. */
const MOST_DENSITY = { board: 2, overlay: 1.5 };
/** A canvas gets its memory over the first frames in which it is shown. No touch is to wait for that. */
const FIRST_FRAMES = 5;

export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A letter is taken from the key's place while the keyboard types Korean. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key.length > 1 && key !== "Process") return key;
  return /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace(/^Key/, "").toLowerCase();
}

function fit(context: CanvasRenderingContext2D, width: number, height: number, most: number): void {
  const density = Math.min(devicePixelRatio, most);
  context.canvas.width = Math.round(width * density);
  context.canvas.height = Math.round(height * density);
  context.scale(density, density);
}

/** Draws a press unseen and takes it back, so that the first real one finds its code and type ready. */
function rehearsePress(scene: Scene, overlay: CanvasRenderingContext2D): void {
  const { view } = scene.camera;
  const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  const drag = scene.press(middle, { button: 0, pointerType: "touch" });
  scene.drawOverlay(overlay);
  drawTag(overlay, "1234567890", middle, view, LOUD_TAG);
  drag?.cancel?.();
}

/** The canvases of a scene. They fill their parent, which must be positioned. */
export function Surface({ scene, label }: { scene: Scene; label: string }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const above = useRef<HTMLCanvasElement>(null);
  const frame = useRef<((passed: number) => number) | null>(null);
  useFramesOnDemand((passed) => frame.current?.(passed) ?? 0);
  useKeys((event) => {
    const isUsed = scene.key(event);
    if (isUsed) element.current?.focus({ preventScroll: true });
    return isUsed;
  });

  useLayoutEffect(() => {
    const canvas = element.current;
    const board = canvas?.getContext("2d", { alpha: false });
    const overlay = above.current?.getContext("2d");
    if (!canvas || !board || !overlay) return;
    const [{ camera, stale }, listeners] = [scene, new AbortController()];
    const gestures = new Gestures(canvas, scene, listeners.signal);
    let frames = 0;
    const draw = (): void => {
      const isNew = frames++ < FIRST_FRAMES;
      // Tests find the cells by this.
      if (camera.moved) canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.scale}`;
      if (isNew || camera.moved || stale.board) scene.drawBoard(board);
      // Hiding it is quicker than clearing it. The very first frame holds the rehearsed press.
      overlay.canvas.style.opacity = scene.hasOverlay || (isNew && frames > 1) ? "1" : "0";
      if (isNew || (scene.hasOverlay && (camera.moved || stale.overlay))) {
        overlay.clearRect(0, 0, overlay.canvas.width, overlay.canvas.height);
        scene.drawOverlay(overlay);
      }
      camera.moved = stale.board = stale.overlay = false;
    };
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = canvas;
      if (width === 0 || height === 0) return;
      fit(board, width, height, MOST_DENSITY.board);
      fit(overlay, width, height, MOST_DENSITY.overlay);
      scene.resize(width, height);
      const isFirst = frames === 0;
      draw();
      if (isFirst) rehearsePress(scene, overlay);
      frame.current = (passed) => {
        camera.step(passed);
        gestures.step(passed);
        scene.step(passed);
        draw();
        return frames < FIRST_FRAMES || camera.isGliding || gestures.needsFrames ? 0 : scene.rest;
      };
    });
    observer.observe(canvas);
    return () => {
      listeners.abort();
      observer.disconnect();
      frame.current = null;
    };
  }, [scene]);

  return (
    <>
      <canvas
        ref={element}
        class="grid-surface touch-surface"
        role="application"
        aria-label={label}
        tabIndex={0}
      />
      <canvas ref={above} class="grid-overlay" aria-hidden="true" />
    </>
  );
}
