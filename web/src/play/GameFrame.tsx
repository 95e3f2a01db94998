import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { gameColour, gameInfo } from "../core";
import { screensOf } from "../games";
import { language, t } from "../kit";
import { usePolled } from "../parts/time";
import type { Board } from "./board";
import { Clock } from "./Clock";
import { RaceStrip, type Racer } from "./RaceStrip";
import { quickTaps } from "./taps";
import "./frame.css";

interface Props {
  board: Board;
  /** The round's clock, in milliseconds. */
  clock: () => number;
  /** In place of the game's own. */
  title?: string;
  racers?: Racer[];
  /** The round's time at which it stops early. */
  endsAt?: number | null;
  /** At the start of the bar. */
  button?: ComponentChildren;
}

function Score({ board }: { board: Board }): JSX.Element | null {
  const score = usePolled(() => board.latest.score);
  if (score === null) return null;
  return (
    <span key={score} class="score number">
      <span class="unseen">{t("results-score")}</span>
      {score}
    </span>
  );
}

function TimeUp({ board }: { board: Board }): JSX.Element {
  const isUp = usePolled(() => board.latest.time >= (board.latest.limit ?? Infinity));
  return <div role="status">{isUp && <p class="time-up">{t("page-time-up")}</p>}</div>;
}

/** A game's screen, under the title, the score, the clock and the race. */
export function GameFrame({ board, clock, title, racers, endsAt, button }: Props): JSX.Element {
  const name = board.latest.board.game;
  const game = gameInfo(name);
  // The race changes many times a second, and the game is not to be redrawn for that.
  const screen = useMemo(() => {
    const Play = screensOf(name)?.Play;
    return Play && <Play board={board} />;
  }, [board, language.value]);
  return (
    <div class="frame" data-game={name} style={{ "--game": gameColour(game) }}>
      <div class="frame-bar">
        {button}
        <h1>{title ?? game?.title}</h1>
        {racers && !board.latest.in_step && <RaceStrip racers={racers} />}
        <Score board={board} />
        {(!board.latest.has_own_clock || endsAt != null) && (
          <Clock
            read={() => (board.latest.over ? board.latest.time : clock())}
            limit={endsAt ?? board.latest.limit}
            ticks={!board.replay}
          />
        )}
      </div>
      <div class="game-box" {...quickTaps}>
        {screen}
      </div>
      {!board.replay && <TimeUp board={board} />}
      {endsAt != null && !board.replay && (
        <p class="hurry-up" role="status">
          {t("page-hurry")}
        </p>
      )}
    </div>
  );
}
