import type { Playback } from "../../core/madang";
import { screensOf } from "../games";

/** Milliseconds of the spare board's clock from one move to the next. */
const PACE = 800;

/**
 * A browser compiles each function of the core when it is first called. Moves on a spare board have
 * that done before the round, and not under the player's first touch.
 */
export function rehearse(spare: Playback): void {
  const { game, model } = spare.frame(0).board;
  let now = 0;
  for (const move of screensOf(game)?.rehearsal?.(model) ?? []) {
    spare.play(move);
    spare.frame((now += PACE));
  }
  spare.free();
}
