import type { JSX } from "preact";
import { t } from "../kit";
import { Avatar, type Person } from "../parts/Avatar";

export interface Racer extends Person {
  id: string;
  isMe: boolean;
  percent: number;
  score: number | null;
  finished: boolean;
}

/** More would only cover each other. */
const SHOWN = 8;

/** The leaders and this player, on one line. `racers` has the leader first. */
export function RaceStrip({ racers }: { racers: Racer[] }): JSX.Element {
  const done = racers.filter((racer) => racer.finished).length;
  const shown = racers.filter((racer, place) => place < SHOWN || racer.isMe);
  // An element that changes place in the document loses its transition.
  shown.sort((a, b) => a.id.localeCompare(b.id));
  return (
    <div
      class="race-strip"
      role="img"
      aria-label={t("room-finished", { done, count: racers.length })}
    >
      {shown.map((racer, index) => (
        <span
          key={racer.id}
          class={racer.isMe ? "racer me" : "racer"}
          style={{
            transform: `translateX(${racer.percent}%)`,
            "--nudge": `${racer.isMe ? 0 : (index % 4) * 5 + 5}px`,
          }}
        >
          <Avatar {...racer} />
        </span>
      ))}
    </div>
  );
}
