import type { Frame } from "../src/generated/types";

export type HarnessView = "play" | "replay" | "final" | "reveal" | "how-to";

/** What a test can do to the harness, as `window.harness`. */
export interface HarnessControls {
  frame(): Frame;
  /** Makes a move behind the screen's back. */
  play(move: unknown): boolean;
  /** The screen's moves that the rules accepted. */
  moves: unknown[];
  /** While it is set, none is accepted. */
  refusesMoves?: boolean;
  /** Fields to show in place of the model's own. */
  overrides?: object;
  /** Moves the clock on. */
  skip(milliseconds: number): void;
  /** Shows the board as it is now in another way. */
  show(view: HarnessView): void;
}

declare global {
  interface Window {
    harness: HarnessControls;
  }
}
