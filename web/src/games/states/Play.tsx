import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { StatesModel, StatesMove } from "../../generated/types";
import { sound, useLater } from "../../kit";
import type { BoardFrame, LiveBoard, PlayProps } from "../contract";
import { useKeys } from "../useKeys";
import { useModel } from "../useModel";
import { Panel, Unstack } from "./Panel";
import { Scene } from "./Scene";
import { viewOf, type OnMove, type Verdict, type View } from "./view";
import "./play.css";

/** A tap this soon after the buttons changed was meant for the old ones. */
const DOUBLE_TAP = 250;
/** For so long a right answer stays up, lit, before its block is offered. */
const LIT = 200;
/** A major scale, which the sound of each new floor climbs. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const MOVE_KEYS: Record<string, StatesMove> = {
  KeyS: "stack",
  KeyD: "discard",
  KeyU: "unstack",
  Minus: "unstack",
};

function showsMiss({ model, now }: BoardFrame<StatesModel>): boolean {
  return !model.end && now < (model.missed?.shown_until ?? 0);
}

function version(frame: BoardFrame<StatesModel>): string {
  const { question, held, tower, ways } = frame.model;
  return [question.number, held?.place, tower.length, ways?.length, showsMiss(frame)].join();
}

/** What a tap will bring up after a miss or an offer. It is the same for either way with a block. */
function nextView({ model, stage }: View, board: LiveBoard<StatesModel, StatesMove>): View | null {
  if (stage === "miss") return viewOf(model, null);
  const after = stage === "offer" ? board.foresee("discard") : null;
  return after && !after.end ? viewOf({ ...after, note: "" }, null) : null;
}

function playSound(move: StatesMove, after: StatesModel): void {
  if (after.end?.kind === "toppled") sound("crash");
  else if (after.end?.kind === "won") sound("win");
  else if (after.latest?.mv === "stack")
    sound("place", SCALE[(after.tower.length - 1) % SCALE.length]);
  else if (typeof move === "string") sound("erase");
  else if ("pick" in move) sound("tap");
  else sound(after.held ? "good" : "bad");
}

export function Play({ board }: PlayProps<StatesModel, StatesMove>): JSX.Element {
  const [frame, play] = useModel(board, version);
  const { model } = frame;
  const [hurriedTo, hurryTo] = useState(0);
  const [lit, light] = useState<(Verdict & { after: StatesModel }) | null>(null);
  const miss = showsMiss(frame) && hurriedTo !== model.question.number ? model.missed : null;
  const verdict = lit?.after === model ? lit : miss;
  const view = useMemo(() => viewOf(model, verdict), [model, verdict]);
  // Not on `lit`: a player is to lose no time by it.
  const changedAt = useMemo(() => performance.now(), [model, miss]);

  function act(move: StatesMove): void {
    if (miss) return hurryTo(model.question.number);
    const after = play(move);
    if (!after) return;
    playSound(move, after);
    if (typeof move === "string" || !("answer" in move) || !after.results.at(-1)) return;
    light({ after, question: model.question, chosen: move.answer, right: move.answer });
    setTimeout(() => light((now) => (now?.after === after ? null : now)), LIT);
  }

  // What is not drawn again keeps its handler, which must still act on the latest model.
  const latestTap = useRef<OnMove | null>(null);
  latestTap.current = (move, event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || event.timeStamp - changedAt >= DOUBLE_TAP) act(move);
  };
  const onMove: OnMove | undefined = board.replay
    ? undefined
    : (...it) => latestTap.current?.(...it);

  useKeys(({ code, key, repeat }) => {
    // Enter does the safe thing.
    const safe = model.held?.steady ? "stack" : "discard";
    const numbered = model.ways ? { pick: Number(key) - 1 } : { answer: Number(key) - 1 };
    const move = /^[1-9]$/.test(key) ? numbered : key === "Enter" ? safe : MOVE_KEYS[code];
    if (!move || board.replay) return false;
    if (!repeat) act(move);
    return true;
  });

  // The scene follows a frame later, so that a slow phone shows at once what a tap did.
  const later = useLater(view);
  const panelOf = (of: View, isNext: boolean) => (
    <Panel key={of.question.number} view={of} isNext={isNext} onMove={onMove} />
  );
  const scene = useMemo(() => <Scene view={later} onMove={onMove} />, [later]);
  const next = useMemo(() => nextView(later, board), [later]);
  const nextPanel = useMemo(() => next && panelOf(next, true), [next]);
  // For one frame the next panel is only uncovered, which restyles nothing inside it.
  const showsNext = next?.step === view.step;
  const current = showsNext ? later : view;
  const panel = useMemo(() => panelOf(current, false), [current]);
  return (
    <div class={showsNext ? "states shows-next" : "states"} data-stage={view.stage}>
      {scene}
      {panel}
      {current === later && nextPanel}
      {!verdict && <Unstack model={model} onMove={onMove} />}
    </div>
  );
}
