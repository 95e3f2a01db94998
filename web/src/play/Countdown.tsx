import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { gameColour, gameInfo } from "../core";
import { screensOf } from "../games";
import type { RoomState, RoundState } from "../generated/types";
import { sound, t } from "../kit";
import { usePolled } from "../parts/time";
import { GameCard, roundLabel } from "../room/GameCard";
import type { Session } from "../session/session";
import { rehearse } from "./rehearse";
import "./round.css";

interface Props {
  session: Session;
  state: RoomState;
  round: RoundState;
}

export function Countdown({ session, state, round }: Props): JSX.Element {
  const seconds = usePolled(() => Math.max(1, Math.ceil(-session.clock() / 1000)));
  useEffect(() => sound("tick"), [seconds]);
  useEffect(() => {
    const movesFor = screensOf(round.game)?.rehearsal;
    const spare = movesFor && session.spareBoard();
    if (spare) rehearse(spare, movesFor);
  }, []);
  return (
    <div class="countdown" style={{ "--game": gameColour(gameInfo(round.game)) }}>
      <h1 class="unseen">{t("page-get-ready")}</h1>
      <div class="countdown-ring number" role="timer" aria-live="assertive">
        <span key={seconds}>{seconds}</span>
      </div>
      <GameCard
        own={round.card}
        game={round.game}
        label={roundLabel(round.number, state.planned_rounds)}
      />
    </div>
  );
}
