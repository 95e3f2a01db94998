// The hole, magnified, and the map of where it has been.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PinholeModel } from "../../generated/types";
import { preventFling, t } from "../../kit";
import type { Watched } from "../../kit/watched";
import { EDGE, HEIGHT, type Spot } from "./geometry";
import { paintHole, type Picture } from "./picture";
import { Seen } from "./Seen";
import type { DragHandlers } from "./useSteering";
import "./looking.css";

interface Props {
  model: PinholeModel;
  picture: Picture;
  aim: Watched<Spot>;
  /** A replay and a finished round have none. */
  handlers: DragHandlers | undefined;
}

const SHUTTER = (
  <svg class="pinhole-shutter" viewBox="-50 -50 100 100">
    {[0, 60, 120, 180, 240, 300].map((angle) => (
      <g transform={`rotate(${angle + 15})`}>
        <path d="M0 0h160l-80 138.6z" />
      </g>
    ))}
  </svg>
);

/** Draws now and whenever the aim moves, with no help from Preact. */
function useAim(aim: Watched<Spot>, draw: (at: Spot) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    draw(aim.value);
    return aim.watch(draw);
  }, [aim, ...inputs]);
}

export function Loupe({ model, picture, aim, handlers }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.floor(2 * model.radius * HEIGHT);
  const paint = (at: Spot): void => {
    if (canvas.current) paintHole(canvas.current, picture, model.open ? at : null);
  };
  useAim(aim, paint, [picture, model.open]);

  const ending = model.end && (model.end.solved ? "solved" : "failed");
  return (
    <div class="pinhole-stage touch-surface" onTouchMove={preventFling} {...handlers}>
      <div
        class={`pinhole-loupe ${model.open ? "open" : ""} ${ending ?? ""}`}
        role="img"
        aria-label={model.open ? t("page-pinhole-hole") : t("pinhole-shutter-closed")}
      >
        <canvas ref={canvas} width={size} height={size} />
        {SHUTTER}
        <div
          key={model.attempts_used}
          class={`pinhole-rim ${model.attempts_used ? "tried" : ""}`}
        />
      </div>
      {picture === "damaged" && (
        <p class="pinhole-notice" role="alert">
          {t("pinhole-no-picture")}
        </p>
      )}
    </div>
  );
}

export function SeenMap({ model, picture, aim, handlers }: Props): JSX.Element {
  const invites = handlers && model.seen_share === 0;
  const marker = useRef<HTMLDivElement>(null);
  const place = (spot: Spot): void => {
    const [x, y] = spot.map((at) => (100 * at) / EDGE);
    if (marker.current) marker.current.style.transform = `translate(${x}%, ${y}%)`;
  };
  useAim(aim, place, []);
  return (
    <div class="pinhole-map-room">
      <div
        class={`pinhole-map touch-surface ${model.open ? "open" : ""} ${invites ? "invites" : ""}`}
        role={handlers ? "application" : "img"}
        aria-label={handlers ? t("page-pinhole-map") : t("pinhole-map")}
        tabIndex={handlers && 0}
        onTouchMove={preventFling}
        {...handlers}
      >
        <Seen model={model} picture={model.keeps_seen ? picture : undefined} />
        <div ref={marker} class="pinhole-aim">
          <i style={{ height: `${200 * model.radius}%` }} />
        </div>
        {invites && <p>{t("page-pinhole-touch")}</p>}
      </div>
      <div class="pinhole-ending" role="status">
        {model.end && (
          <h2 class={model.end.solved ? "solved" : ""}>
            {model.end.headline} {model.end.solved && <span class="number">+{model.points}</span>}
          </h2>
        )}
      </div>
    </div>
  );
}
