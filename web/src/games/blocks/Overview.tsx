import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint, colours, preventFling, t } from "../../kit";
import { drawViewFrame } from "../grid/draw";
import type { BlocksScene } from "./scene";

/** The canvas's longer side. Styles set the size that it is shown at. */
const SIDE = 234;

/** The whole world, small, with a frame that a thumb drags to move the view. */
export function Overview({ scene }: { scene: BlocksScene }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const { camera } = scene;
  const scale = SIDE / Math.max(camera.columns, camera.rows);
  const [width, height] = [Math.ceil(camera.columns * scale), Math.ceil(camera.rows * scale)];

  useLayoutEffect(() => {
    const context = element.current?.getContext("2d", { alpha: false });
    if (!context) return;
    const box = { x: 0, y: 0, width, height };
    let drawn = scene.model;
    const draw = (): void => {
      drawn = scene.model;
      context.imageSmoothingEnabled = scale < 1;
      context.drawImage(scene.picture.canvas, 0, 0, width, height);
      context.fillStyle = colours.accent;
      for (const { at } of drawn.aids.lightning) {
        context.fillRect(at[0] * scale, 0, 2, at[1] * scale);
      }
      drawViewFrame(context, camera, box);
    };
    scene.onDraw = () => {
      if (camera.moved) draw();
      // The world itself is to show a move first.
      else if (drawn !== scene.model) afterPaint(draw);
    };
    draw();
    return () => void (scene.onDraw = null);
  }, [scene]);

  const look = (event: PointerEvent): void => {
    const canvas = element.current;
    if (event.type === "pointerdown") canvas?.setPointerCapture(event.pointerId);
    if (!canvas?.hasPointerCapture(event.pointerId)) return;
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * camera.columns;
    camera.jumpTo({ x, y: ((event.clientY - box.top) / box.height) * camera.rows });
  };
  return (
    <canvas
      ref={element}
      class="blocks-overview touch-surface"
      style={{ "--shape": width / height }}
      width={width}
      height={height}
      role="img"
      aria-label={t("page-blocks-overview")}
      onPointerDown={look}
      onPointerMove={look}
      onTouchMove={preventFling}
    />
  );
}
