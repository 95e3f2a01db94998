// What the screen shows, which for a moment after an answer is not yet what the model asks.

import type { StatesMiss, StatesModel, StatesMove, StatesQuestion } from "../../generated/types";

export type OnMove = (move: StatesMove, event: MouseEvent) => void;

/** A question that has been answered, and stays up to show how. */
export type Verdict = Pick<StatesMiss, "question" | "chosen" | "right">;

export interface View {
  model: StatesModel;
  verdict: Verdict | null;
  question: StatesQuestion;
  stage: "pick" | "question" | "right" | "miss" | "offer" | "end";
  /** It changes whenever the buttons do. */
  step: string;
}

export interface ViewProps {
  view: View;
  /** A replay has none. */
  onMove: OnMove | undefined;
}

function stageOf({ end, held, ways }: StatesModel, verdict: Verdict | null): View["stage"] {
  if (verdict) return verdict.chosen === verdict.right ? "right" : "miss";
  return end ? "end" : held ? "offer" : ways ? "pick" : "question";
}

export function viewOf(model: StatesModel, verdict: Verdict | null): View {
  const [stage, question] = [stageOf(model, verdict), verdict?.question ?? model.question];
  const step = [stage, question.number, model.is_climb && model.tower.length].join();
  return { model, verdict, question, stage, step };
}
