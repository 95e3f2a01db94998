// What is under the tower: a question, the held block's offer, or how the round ended.

import type { JSX } from "preact";
import type {
  StatesEnd,
  StatesHeld,
  StatesMiss,
  StatesModel,
  StatesMove,
} from "../../generated/types";
import { Icon, series, t } from "../../kit";
import { OwnMissed } from "./Missed";

interface Props {
  model: StatesModel;
  /** A replay has none. */
  onMove: ((move: StatesMove, event: MouseEvent) => void) | undefined;
}

/** Neither green nor red, which are kept for right and wrong. */
const CHOICE_COLOURS = [0, 1, 3, 4].map(series);
/** Choices longer than this get a row each. */
const SHORT_CHOICE = 20;

export function Progress({ model, number }: { model: StatesModel; number: number }): JSX.Element {
  const mark = (_: unknown, index: number) => {
    const right = model.results[index];
    return <i class={right === undefined ? "" : right ? "right" : "wrong"} />;
  };
  return (
    <div class="states-progress">
      <span class="number">
        {number}/{model.question_count}
      </span>
      <span class="states-marks" aria-hidden="true">
        {Array.from({ length: model.question_count }, mark)}
      </span>
    </div>
  );
}

export function Prompt({ text, subject }: { text: string; subject: string }): JSX.Element {
  const at = subject ? text.lastIndexOf(subject) : -1;
  return (
    <h2 class="states-prompt" tabIndex={-1}>
      {at < 0 ? text : [text.slice(0, at), <em>{subject}</em>, text.slice(at + subject.length)]}
    </h2>
  );
}

export function Unstack({ model, onMove }: Props): JSX.Element | null {
  // At a dead end the panel has a larger button.
  if (!model.can_unstack || model.ways?.length === 0 || !onMove) return null;
  return (
    <button class="button states-unstack" onClick={(event) => onMove("unstack", event)}>
      <Icon name="undo" />
      {t("states-unstack")}
    </button>
  );
}

export function Question({
  model,
  miss,
  onMove,
}: Props & { miss: StatesMiss | null }): JSX.Element {
  const { prompt, subject, choices } = miss?.question ?? model.question;
  const isLong = choices.some((choice) => choice.length > SHORT_CHOICE);
  const button = (choice: string, answer: number) => {
    const [isRight, isWrong] = [answer === miss?.right, answer === miss?.chosen];
    const look = isRight ? "good" : isWrong ? "bad shake" : miss ? "faded" : "open";
    return (
      <button
        class={`button states-choice ${look}`}
        style={{ "--colour": CHOICE_COLOURS[answer] }}
        disabled={!onMove}
        onClick={(event) => onMove?.({ answer }, event)}
      >
        <span class="states-key" aria-hidden="true">
          {isRight ? <Icon name="check" /> : isWrong ? <Icon name="cross" /> : answer + 1}
        </span>
        <span>{choice}</span>
      </button>
    );
  };
  return (
    <>
      <Prompt text={prompt} subject={model.places[subject]?.name ?? ""} />
      <div class={`states-choices ${isLong ? "long" : ""}`}>{choices.map(button)}</div>
      <p class="states-note" role="status">
        {miss && <span class="unseen">{model.note}</span>}
        {miss && onMove ? t("page-states-missed") : model.note}
      </p>
    </>
  );
}

/** The large button is always the safe one, so that tapping in a rhythm never topples the tower. */
export function Offer({ model, held, onMove }: Props & { held: StatesHeld }): JSX.Element {
  const button = (move: StatesMove, look: string, words: string) => (
    <button class={`button ${look}`} onClick={(event) => onMove?.(move, event)}>
      {words}
    </button>
  );
  return (
    <>
      <div class={`states-offer ${held.steady ? "steady" : "unsteady"}`}>
        <h2 tabIndex={-1}>
          <span class="states-right pop">{t("states-right", { points: model.answer_points })}</span>
          <span class="states-answer">{held.answer}</span>
          <span class="states-verdict">
            <Icon name={held.steady ? "check" : "warning"} /> {held.verdict}
          </span>
        </h2>
        <p>{held.outlook}</p>
      </div>
      {onMove && (
        <div key={held.steady} class="states-actions">
          {held.steady
            ? button("discard", "", t("states-discard"))
            : button("stack", "states-risk", t("states-stack-anyway"))}
          {held.steady
            ? button("stack", "big good states-safe", `${t("states-stack")} +${model.block_points}`)
            : button("discard", "big primary states-safe", t("states-discard"))}
        </div>
      )}
    </>
  );
}

export function End({ end }: { end: StatesEnd }): JSX.Element {
  return (
    <div class={`states-end ${end.kind}`}>
      <h2 class="pop" tabIndex={-1}>
        {end.headline}
      </h2>
      <p>{end.detail}</p>
      {end.correction && <p class="muted">{end.correction}</p>}
      <dl>
        {end.parts.map(([label, points], index) => (
          <div class="rise" style={{ animationDelay: `${400 + 250 * index}ms` }}>
            <dt>{label}</dt>
            <dd class="number">{points}</dd>
          </div>
        ))}
      </dl>
      {end.missed.length > 0 && <OwnMissed missed={end.missed} />}
    </div>
  );
}
