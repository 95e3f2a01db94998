import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SumDropModel } from "../../generated/types";
import { useFramesOnDemand } from "../../kit";
import { Painter } from "./painter";

/** More would cost a phone frames. */
const MOST_DENSITY = 1.5;
/** In milliseconds. */
const LATE_FRAME = 25;
/** A phone that falls so many frames behind gets a coarser well. Ten good frames make up for one. */
const MOST_LATE = 8;

interface Props {
  /** The model, its time, and the milliseconds for which it will not change by itself. */
  read: () => { model: SumDropModel; now: number; rest?: number };
  still?: boolean;
}

/** A well that fills its box, whatever its size. */
export function Well({ read, still = false }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | null>(null);
  const latest = useRef(read);
  latest.current = read;
  const late = useRef(0);
  const [isCoarse, setCoarse] = useState(false);

  useFramesOnDemand((passed) => {
    late.current = Math.max(0, late.current + (passed > LATE_FRAME ? 1 : -0.1));
    if (late.current > MOST_LATE) setCoarse(true);
    const { model, now, rest = 0 } = read();
    const isMoving = painter.current?.paint(model, now) ?? true;
    return isMoving ? 0 : rest;
  }, !still);

  useLayoutEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const observer = new ResizeObserver(() => {
      const density = Math.min(devicePixelRatio, isCoarse ? 1 : MOST_DENSITY);
      canvas.width = Math.round(canvas.clientWidth * density);
      canvas.height = Math.round(canvas.clientHeight * density);
      const { model, now } = latest.current();
      painter.current = new Painter(context, still);
      painter.current.fit(model);
      painter.current.paint(model, now);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [still && read, isCoarse]);

  return <canvas ref={element} class="sumdrop-canvas" aria-hidden="true" />;
}

export function Final({ model }: { model: SumDropModel }): JSX.Element {
  return (
    <div class="sumdrop-final">
      <Well read={() => ({ model, now: Infinity })} still />
    </div>
  );
}
