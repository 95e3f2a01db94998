import { useEffect, useState } from "preact/hooks";
import { language, useFrames } from "../kit";
import type { BoardFrame, LiveBoard } from "./contract";

/** In live play only the clock can change a board behind its screen's back. */
const LIVE_INTERVAL = 100;

/**
 * For a screen that changes only now and then: it is drawn again when `version` gives another text.
 * Of the functions that it returns, one makes a move, and gives the new model if the rules accepted
 * it. The other shows the moves that were made on the board itself.
 */
export function useModel<Model, Move>(
  board: LiveBoard<Model, Move>,
  version: (frame: BoardFrame<Model>) => string,
): [BoardFrame<Model>, (move: Move) => Model | null, () => Model] {
  const versioned = () => {
    const frame = board.frame();
    return { frame, version: `${language.value} ${frame.over} ${version(frame)}` };
  };
  const [shown, show] = useState(versioned);

  function refresh(): Model {
    const next = versioned();
    show((last) => (last.version === next.version ? last : next));
    return next.frame.model;
  }

  useFrames(refresh, board.replay);
  useEffect(() => {
    const timer = setInterval(refresh, LIVE_INTERVAL);
    return () => clearInterval(timer);
  }, [board]);
  return [shown.frame, (move) => (board.play(move) ? refresh() : null), refresh];
}
