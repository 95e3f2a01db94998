import type { Playback } from "../../core/madang";

/** Milliseconds of the spare board's clock from one move to the next. */
const PACE = 800;

/**
 * A browser compiles each function of the core when it is first called. Moves on a spare board have
 * that done before the round, and not under the player's first touch.
 */
export function rehearse<Model>(spare: Playback, movesFor: (model: Model) => unknown[]): void {
  let now = 0;
  for (const move of movesFor(spare.frame(now).board.model as Model)) {
    spare.play(move);
    spare.frame((now += PACE));
  }
  spare.free();
}
