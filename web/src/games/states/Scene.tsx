// The city at dusk, with the map in its sky and the tower on its ground.

import type { JSX } from "preact";
import type { StatesModel } from "../../generated/types";
import { t } from "../../kit";
import { floorColour, scatter } from "./colours";
import { TileMap, type MapProps } from "./TileMap";
import { Tower } from "./Tower";
import type { ViewProps } from "./view";
import "./scene.css";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const BUILDINGS = range(40).map((index) => {
  const height = Math.round(10 + 34 * scatter(index, 1));
  return `M${index * 24} 100v-${height}h${scatter(index, 2) < 0.5 ? 25 : 20}v${height}z`;
});
const WINDOWS = range(70).map((index) => {
  return `M${(index % 40) * 24 + 4 + 8 * Math.round(scatter(index, 3))} ${index < 40 ? 93 : 97}h3`;
});
const STARS = range(60).map((index) => {
  return `M${Math.round(960 * scatter(index, 4))} ${Math.round(-160 + 200 * scatter(index, 5))}h.1`;
});

/** One element for every drawing, so that Preact never looks into it again. */
const CITY = (
  <svg
    class="states-city"
    viewBox="0 -160 960 260"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    <path
      d={STARS.join("")}
      stroke="#eceef6"
      stroke-width="1.6"
      stroke-linecap="round"
      opacity=".5"
    />
    <path d={BUILDINGS.join("")} fill="#1e1c38" />
    <path d={WINDOWS.join("")} stroke="#ffc857" stroke-width="2" opacity=".4" />
  </svg>
);

function Fireworks(): JSX.Element {
  const burst = (index: number) => {
    const left = `${10 + 80 * scatter(index, 6)}%`;
    const top = `${12 + 40 * scatter(index, 7)}%`;
    const animationDelay = `${250 + index * 330}ms`;
    return <i style={{ left, top, animationDelay, color: floorColour(index * 3) }} />;
  };
  return <div class="states-fireworks">{range(10).map(burst)}</div>;
}

/** What an atlas without a map has in its place. */
function Neighbours({ model, clouded }: MapProps): JSX.Element {
  const { places, tower, lost, neighbours } = model;
  const top = places[tower.at(-1) ?? -1]?.name;
  const heading = top ? t("states-list-neighbours", { top }) : model.atlas_title;
  return (
    <div class="states-map">
      <p>{clouded ? t("states-clouded") : heading}</p>
      <div class="states-list">
        {neighbours.map((id) => (
          <span class={tower.includes(id) || lost.includes(id) ? "used" : ""}>
            {places[id]?.name}
          </span>
        ))}
      </div>
    </div>
  );
}

export function Scene({ view: { model, stage, question }, onMove }: ViewProps): JSX.Element {
  const ending = model.end?.kind;
  const Sky = model.has_map ? TileMap : Neighbours;
  const pick: MapProps["onPick"] = onMove && ((pick, event) => onMove({ pick }, event));
  return (
    <div class={`states-scene ${ending ?? ""}`}>
      {CITY}
      <Sky
        model={model}
        subject={model.end || (model.ways && stage !== "miss") ? null : question.subject}
        clouded={stage === "question" && question.hides_map}
        onPick={stage === "pick" ? pick : undefined}
      />
      {ending === "won" && <Fireworks />}
      <Tower model={model} />
    </div>
  );
}

export function Final({ model }: { model: StatesModel }): JSX.Element {
  return (
    <div class="states-scene still">
      {CITY}
      <Tower model={model} still />
    </div>
  );
}
