// What is under the tower: a question, the held block's offer, or how the round ended.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { StatesEnd, StatesHeld, StatesModel, StatesMove } from "../../generated/types";
import { Icon, series, t, useLater } from "../../kit";
import { OwnMissed } from "./Missed";
import { Prompt } from "./Prompt";
import type { OnMove, View, ViewProps } from "./view";
import { Ways } from "./Ways";

interface Props {
  model: StatesModel;
  onMove: OnMove | undefined;
}

/** Neither green nor red, which are kept for right and wrong. */
const CHOICE_COLOURS = [0, 1, 3, 4].map(series);
/** Choices longer than this get a row each. */
const SHORT_CHOICE = 20;

function Progress({ view: { model, question } }: { view: View }): JSX.Element {
  const mark = (_: unknown, index: number) => {
    const right = model.results[index];
    return <i class={right === undefined ? "" : right ? "right" : "wrong"} />;
  };
  return (
    <div class="states-progress">
      <span class="number">
        {question.number}/{model.question_count}
      </span>
      <span class="states-marks" aria-hidden="true">
        {Array.from({ length: model.question_count }, mark)}
      </span>
    </div>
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

/** The right choice and the chosen one are coloured at once. The rest of a verdict is `later`'s. */
function Question({ view, later, onMove }: ViewProps & { later: View }): JSX.Element {
  const { model, question, verdict } = view;
  const { prompt, subject, choices } = question;
  const [note, isMiss] = [later.model.note, later.stage === "miss"];
  const isLong = choices.some((choice) => choice.length > SHORT_CHOICE);
  const button = (choice: string, answer: number) => {
    const [isRight, isWrong] = [answer === verdict?.right, answer === verdict?.chosen];
    const look = isRight ? "right" : isWrong ? "wrong" : "";
    return (
      <button
        class={`button states-choice ${look}`}
        style={{ "--colour": CHOICE_COLOURS[answer] }}
        disabled={!onMove}
        onClick={(event) => onMove?.({ answer }, event)}
      >
        <span class="states-key" data-key={answer + 1} aria-hidden="true" />
        <span>{choice}</span>
      </button>
    );
  };
  return (
    <>
      <Prompt text={prompt} subject={model.places[subject]?.name ?? ""} />
      <div class={`states-choices ${isLong ? "long" : ""} ${later.verdict ? "judged" : ""}`}>
        {choices.map(button)}
      </div>
      <p class={isMiss ? "states-note missed" : "states-note"} role="status">
        {isMiss && <span class="unseen">{note}</span>}
        {isMiss && onMove ? t("page-states-missed") : note}
      </p>
    </>
  );
}

/** The large button is always the safe one, so that tapping in a rhythm never topples the tower. */
function Offer({ model, held, onMove }: Props & { held: StatesHeld }): JSX.Element {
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

function End({ end }: { end: StatesEnd }): JSX.Element {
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

/** One that `isNext` is drawn unseen while a miss or an offer is read, so that a tap shows it at once. */
export function Panel({ view, isNext, onMove }: ViewProps & { isNext: boolean }): JSX.Element {
  const { model, question, verdict, step } = view;
  const later = useLater(view);
  const progress = useMemo(() => <Progress view={later} />, [later]);
  // The button that had the focus is gone, and a screen reader should go on from the new words.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isNext || view.stage === "right") return;
    panel.current?.scrollTo(0, 0);
    if (!onMove || document.activeElement !== document.body) return;
    panel.current?.querySelector("h2")?.focus({ preventScroll: true });
  }, [step, isNext]);

  function content(): JSX.Element {
    if (!verdict && model.end) return <End end={model.end} />;
    if (!verdict && model.held) return <Offer model={model} held={model.held} onMove={onMove} />;
    if (!verdict && model.ways)
      return <Ways key={step} model={model} ways={model.ways} onMove={onMove} />;
    return <Question view={view} later={later} onMove={onMove} />;
  }
  return (
    <section
      ref={panel}
      class={isNext ? "states-panel next" : "states-panel"}
      inert={isNext}
      aria-hidden={isNext}
      aria-label={t("states-question", { number: question.number })}
      tabIndex={model.end || !onMove ? 0 : undefined}
    >
      {progress}
      {content()}
    </section>
  );
}
