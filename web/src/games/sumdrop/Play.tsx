import type { DOMAttributes, JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SumDropModel, SumDropMove } from "../../generated/types";
import { afterPaint, preventFling, t } from "../../kit";
import type { PlayProps } from "../contract";
import { useKeys } from "../useKeys";
import { Controller } from "./controller";
import { Coming, NextRow, Verdict } from "./panels";
import { HEIGHT, STONE, WIDTH, heightOf, tileAt } from "./tiles";
import { Well } from "./Well";

/** Changes whenever what stands around the well does. */
function version({ frame: { model }, refusals }: Controller): string {
  return [model.tally.drops, model.falling?.digit, model.rise?.time, model.ending, refusals].join();
}

export function Play({ board }: PlayProps<SumDropModel, SumDropMove>): JSX.Element {
  const [controller] = useState(() => new Controller(board));
  const [shown, show] = useState(version(controller));
  const finger = useRef<number | null>(null);
  useKeys((event) => !board.replay && controller.key(event.key));

  const read = () => {
    const frame = controller.step();
    // The well comes first, and what stands around it a frame later.
    if (version(controller) !== shown) afterPaint(() => show(version(controller)));
    return { ...frame, rest: controller.rest };
  };
  const columnOf = ({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): number => {
    const { left, width, height } = currentTarget.getBoundingClientRect();
    const unit = Math.min(width / WIDTH, height / (HEIGHT + 1));
    const column = Math.floor((clientX - left - width / 2) / unit + WIDTH / 2);
    return Math.min(WIDTH - 1, Math.max(0, column));
  };
  const touches: DOMAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      finger.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      controller.press(columnOf(event));
    },
    onPointerMove: (it) => it.pointerId === finger.current && controller.slide(columnOf(it), false),
    onPointerUp(event) {
      if (event.pointerId !== finger.current) return;
      finger.current = null;
      controller.slide(columnOf(event), true);
    },
    onPointerCancel: () => controller.cancel(),
  };

  const { model, now } = controller.frame;
  const refused = controller.refusals > 0 ? controller.refusals % 2 : undefined;
  return (
    <div class="sumdrop" data-drops={model.tally.drops} data-digit={model.falling?.digit}>
      <Coming model={model} />
      <div
        class="sumdrop-well touch-surface"
        role="application"
        aria-label={t("sumdrop-well")}
        data-refused={refused}
        onTouchMove={preventFling}
        {...(board.replay ? {} : touches)}
      >
        <Well read={read} />
        <Verdict model={model} />
      </div>
      <NextRow model={model} now={now} />
      <p class="unseen sumdrop-spoken" role="status">
        {!board.replay && spoken(model)}
      </p>
    </div>
  );
}

function spoken({ falling, tiles }: SumDropModel): string | null {
  const top = (_: unknown, x: number): string => {
    const tile = tileAt(tiles, [x, heightOf(tiles, x) - 1]);
    return heightOf(tiles, x) === 0 ? "-" : tile === STONE ? "#" : String(tile);
  };
  const tops = Array.from({ length: WIDTH }, top).join(" ");
  return falling && t("sumdrop-spoken", { digit: falling.digit, tops });
}
