// Moving the hole, by finger, mouse or keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PinholeModel, PinholeMove } from "../../generated/types";
import { afterPaint, sound } from "../../kit";
import { Watched } from "../../kit/watched";
import type { LiveBoard } from "../contract";
import { moved, spotAt, type Spot } from "./geometry";
import { Trail } from "./trail";

/** An arrow key's step, in radii. */
const STEP = 0.4;
const SHIFT_STEPS = 3;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Handler = (event: PointerEvent) => void;

export interface DragHandlers {
  onPointerDown: Handler;
  onPointerMove: Handler;
  onLostPointerCapture: Handler;
  onMouseDown: (event: MouseEvent) => void;
}

export interface Steering {
  /** Where to draw the hole: under a finger it is a moment ahead of the model's. */
  aim: Watched<Spot>;
  map: DragHandlers;
  loupe: DragHandlers;
  /** Says whether the key steers. */
  press: (event: KeyboardEvent) => boolean;
  /** Makes the move that was held back, so that all that was seen is paid for. */
  flush: () => void;
}

interface Drag {
  pointer: number;
  trail: Trail;
  spotOf: (event: PointerEvent) => Spot;
}

/** A drag moves `aim` at once, and the rest of the screen is refreshed a frame later. */
export function useSteering(
  model: PinholeModel,
  board: LiveBoard<PinholeModel, PinholeMove>,
  refresh: () => PinholeModel,
): Steering {
  const [aim] = useState(() => new Watched(model.hole));
  const drag = useRef<Drag | null>(null);
  const isRefreshDue = useRef(false);

  function follow({ hole, end }: PinholeModel): void {
    if (!drag.current || end) aim.value = hole;
  }
  useLayoutEffect(() => follow(model), [...model.hole, !model.end]);

  // While an answer is judged there are no handlers, so a finger may lift unnoticed.
  useLayoutEffect(() => {
    drag.current = null;
  }, [model.awaited]);

  function refreshSoon(): void {
    if (isRefreshDue.current) return;
    isRefreshDue.current = true;
    afterPaint(() => {
      isRefreshDue.current = false;
      follow(refresh());
    });
  }

  function look(at: Spot): void {
    board.play({ look: at });
    refreshSoon();
  }

  function open(at: Spot): boolean {
    if (!board.play({ open: at })) return false;
    sound(model.open ? "tap" : "pop");
    aim.value = at;
    if (model.open) refreshSoon();
    else refresh();
    return true;
  }

  /** `grab` is given the touch and the touched box, and gives the spot for each later position. */
  function handlers(grab: (down: PointerEvent, box: DOMRect) => Drag["spotOf"]): DragHandlers {
    return {
      onPointerDown(event) {
        if (drag.current || event.button !== 0 || !(event.currentTarget instanceof Element)) return;
        const spotOf = grab(event, event.currentTarget.getBoundingClientRect());
        const at = spotOf(event);
        if (!open(at)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { pointer: event.pointerId, trail: new Trail(at, look), spotOf };
      },
      onPointerMove(event) {
        if (drag.current?.pointer !== event.pointerId) return;
        aim.value = drag.current.spotOf(event);
        drag.current.trail.add(aim.value);
      },
      onLostPointerCapture(event) {
        if (drag.current?.pointer !== event.pointerId) return;
        drag.current.trail.flush();
        drag.current = null;
        // The rules may have refused the last look.
        refreshSoon();
      },
      // The answer box keeps the focus, and a phone its keyboard.
      onMouseDown: (event) => event.preventDefault(),
    };
  }

  function press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const way = ARROWS[key];
    if (drag.current || (!way && key !== " ")) return false;
    if (way) {
      const step = model.radius * STEP * (shiftKey ? SHIFT_STEPS : 1);
      const to = moved(aim.value, way[0] * step, way[1] * step);
      if (!model.open || board.play({ look: to })) aim.value = to;
    } else if (!repeat) {
      if (model.open) board.play("close");
      else if (open(aim.value)) return true;
    }
    refresh();
    return true;
  }

  return {
    aim,
    map: handlers((_, { left, top, width, height }) => ({ clientX, clientY }) => {
      return spotAt((clientX - left) / width, (clientY - top) / height);
    }),
    // The picture follows the finger, which gives finer control than the map.
    loupe: handlers((down, box) => {
      const [from, scale] = [aim.value, (2 * model.radius) / Math.min(box.width, box.height)];
      return ({ clientX, clientY }) =>
        moved(from, (down.clientX - clientX) * scale, (down.clientY - clientY) * scale);
    }),
    press,
    flush: () => drag.current?.trail.flush(),
  };
}
