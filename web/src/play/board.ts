import type { Playback } from "../../core/madang";
import type { BoardFrame, LiveBoard } from "../games/contract";
import type { Frame } from "../generated/types";

/** A guest's round, or a playback. */
export interface BoardSource {
  /** `null` once the round is gone. */
  frame(): Frame | null;
  play(move: unknown): boolean;
  spareBoard?(): Playback | undefined;
}

/** What a game's screen is given. The bar reads the last frame that the screen asked for. */
export class Board implements LiveBoard<unknown, unknown> {
  constructor(
    private readonly source: BoardSource,
    public latest: Frame,
    readonly replay: boolean,
  ) {}

  frame(): BoardFrame<unknown> {
    this.latest = this.source.frame() ?? this.latest;
    const { board, time, now, over } = this.latest;
    return { model: board.model, time, now, over };
  }

  play(move: unknown): boolean {
    return !this.replay && this.source.play(move);
  }

  foresee(move: unknown): unknown {
    const spare = this.replay ? undefined : this.source.spareBoard?.();
    const model = spare?.play(move) ? spare.frame(this.latest.now).board.model : null;
    spare?.free();
    return model;
  }
}
