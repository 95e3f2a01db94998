// The places that a climber can pick.

import type { JSX } from "preact";
import type { StatesModel, StatesWay } from "../../generated/types";
import { Icon, t } from "../../kit";
import { Prompt } from "./Prompt";
import type { OnMove } from "./view";
import "./ways.css";

interface Props {
  model: StatesModel;
  ways: StatesWay[];
  onMove: OnMove | undefined;
}

export function Ways({ model, ways, onMove }: Props): JSX.Element {
  const top = model.places[model.tower.at(-1) ?? -1]?.name ?? "";
  const button = ({ place, asks, outlook, is_dead_end }: StatesWay, pick: number) => (
    <button
      class={`button states-way ${is_dead_end ? "dead-end" : ""}`}
      disabled={!onMove}
      onClick={(event) => onMove?.({ pick }, event)}
    >
      <b>{model.places[place]?.name}</b>
      <small>
        {asks} · <span>{outlook}</span>
      </small>
    </button>
  );
  return (
    <>
      <Prompt text={model.question.prompt} subject={top} look="short" />
      <div class="states-ways">
        {ways.map(button)}
        {ways.length === 0 && (
          <button
            class="button big primary states-back"
            disabled={!onMove}
            onClick={(event) => onMove?.("unstack", event)}
          >
            <Icon name="undo" />
            {t("states-take-off", { top, points: model.block_points })}
          </button>
        )}
      </div>
      <p class="states-note" role="status">
        {model.note}
      </p>
    </>
  );
}
