// The finger steers on the map, and the hole is shown above it, where no finger is.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PinholeModel, PinholeMove } from "../../generated/types";
import { language, sound, t } from "../../kit";
import type { BoardFrame, PlayProps } from "../contract";
import { useKeys } from "../useKeys";
import { useModel } from "../useModel";
import { Answers } from "./Answers";
import { Loupe, SeenMap } from "./Looking";
import { usePicture } from "./picture";
import { useSteering } from "./useSteering";
import "./play.css";

function version({ model }: BoardFrame<PinholeModel>): string {
  const { number, hole, open, seen_share, guesses, awaited } = model;
  return [number, hole, open, seen_share, guesses.length, awaited].join();
}

function Figures({ model }: { model: PinholeModel }): JSX.Element {
  return (
    <dl class="pinhole-figures">
      <div>
        <dt>{t("pinhole-seen")}</dt>
        <dd class="number">{model.seen_percent}</dd>
      </div>
      <div>
        <dt>{model.end ? t("pinhole-scored") : t("page-pinhole-worth")}</dt>
        <dd class="number">{model.points}</dd>
      </div>
    </dl>
  );
}

interface PictureProps extends PlayProps<PinholeModel, PinholeMove> {
  model: PinholeModel;
  play: (move: PinholeMove) => PinholeModel | null;
  refresh: () => PinholeModel;
}

export function Play({ board }: PlayProps<PinholeModel, PinholeMove>): JSX.Element {
  const [{ model }, play, refresh] = useModel(board, version);
  return <OnePicture key={model.number} {...{ model, board, play, refresh }} />;
}

/** A verdict may come from the host, a moment after the answer. */
function useVerdictSound({ guesses, end }: PinholeModel, replay: boolean): void {
  const heard = useRef(guesses.length);
  useEffect(() => {
    if (replay || guesses.length === heard.current) return;
    heard.current = guesses.length;
    if (end?.solved) sound("good");
    else sound(guesses.at(-1)?.verdict === "ambiguous" ? "erase" : "bad");
  }, [guesses.length]);
}

function OnePicture({ model, board, play, refresh }: PictureProps): JSX.Element {
  const { replay } = board;
  const picture = usePicture(useRef(model.picture).current);
  const steering = useSteering(model, board, refresh);
  const field = useRef<HTMLInputElement>(null);
  const playing = !replay && !model.end && model.awaited === null;
  useVerdictSound(model, replay);

  function answer(move: PinholeMove): boolean {
    steering.flush();
    return play(move) !== null;
  }

  useKeys((event) => {
    const isTyping = event.target === field.current && field.current?.value !== "";
    if (!playing || isTyping) return false;
    if (steering.press(event)) return true;
    const choose = Number(event.key) - 1;
    if (model.choices[choose]) return answer({ choose });
    if (event.key.length === 1) field.current?.focus();
    return false;
  });

  // A drag leaves these as they are.
  const answers = useMemo(
    () => <Answers model={model} field={field} onAnswer={replay ? undefined : answer} />,
    [model.guesses.length, model.awaited, model.end, language.value],
  );
  const looking = { model, picture, aim: steering.aim };
  return (
    <div class="pinhole">
      <Loupe {...looking} handlers={playing ? steering.loupe : undefined} />
      <SeenMap {...looking} handlers={playing ? steering.map : undefined} />
      <Figures model={model} />
      {answers}
    </div>
  );
}
