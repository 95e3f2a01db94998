// What a game gives the page. Each `games/<name>/index.ts` has a `GameScreens` as its default export.

import type { ComponentType } from "preact";

/** One player's board at one moment. */
export interface BoardFrame<Model> {
  model: Model;
  /** The round's clock in milliseconds, which stops when the round is over. */
  time: number;
  /** The same, except that it goes on after the end, for animations. */
  now: number;
  over: boolean;
}

/** A round that is being played, or watched again. */
export interface LiveBoard<Model, Move> {
  /** The board as it is now. Each call makes a new model, so call it once a frame at most. */
  frame(): BoardFrame<Model>;
  /** Makes a move at once, and says whether the rules accepted it. */
  play(move: Move): boolean;
  /** The model that a move would lead to, if the rules would accept it. The move is not made. */
  foresee(move: Move): Model | null;
  /** In a replay every move is refused, so a screen shows no controls and makes no sound. */
  readonly replay: boolean;
}

export interface PlayProps<Model, Move> {
  /** The same object for as long as the screen is mounted. A seek in a replay mounts it anew. */
  board: LiveBoard<Model, Move>;
}

export interface RevealedPlayer<Model> {
  name: string;
  /** A CSS colour. */
  colour: string;
  /** The one to draw on top. */
  chosen: boolean;
  model: Model;
}

export interface GameScreens<Model, Move> {
  /**
   * Fills the box that the page gives it, under the title, the clock, the score and the race. It
   * asks the board for frames as often as it needs them, and may be mounted in mid-round.
   */
  Play: ComponentType<PlayProps<Model, Move>>;
  /** How long `Play` stays up after the player's round is over, in milliseconds. */
  ending: number;
  /** A finished board as a still picture that fills its box, from 140 px square up. */
  Final: ComponentType<{ model: Model }>;
  /** The hidden answer, with what each player made of it. `answer` has had no move made. */
  Reveal?: ComponentType<{ answer: Model; players: RevealedPlayer<Model>[] }>;
  /** Moves of each usual kind, to try on a spare board in the countdown. Some may be refused. */
  rehearsal?: (model: Model) => Move[];
  /** The gesture as a looping picture with a line or two, in about 320×220 px. */
  HowTo: ComponentType;
}
