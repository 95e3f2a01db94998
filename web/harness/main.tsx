// Plays the round of a record file with no room, for working on a game's screens and testing them.
// It is not part of the page that is shipped. The record is fetched from /record.

import "../src/styles/index.css";
import { render, type JSX } from "preact";
import { Playback, Verified } from "../core/madang";
import { compileCore } from "../src/compile";
import { startCore } from "../src/core";
import { FinalBoard, HowTo, screensOf } from "../src/games";
import type { Frame } from "../src/generated/types";
import { Icon, language, series } from "../src/kit";
import { followViewport } from "../src/parts/viewport";
import { Board } from "../src/play/board";
import { GameFrame } from "../src/play/GameFrame";
import type { HarnessView } from "./controls";

const [module, response] = await Promise.all([compileCore(), fetch("/record")]);
await startCore(module);
const record = new Uint8Array(await response.arrayBuffer());
const verified = new Verified(record);
const { game, rows } = verified.results();

const wanted = (new URLSearchParams(location.search).get("view") ?? "play") as HarnessView;
const playback = new Playback(record, wanted === "play" ? undefined : rows[0]?.player);
let origin = performance.now() - (wanted === "play" || wanted === "replay" ? 0 : playback.length);
const clock = (): number => Math.floor(performance.now() - origin);
const moves: unknown[] = [];

function frame(): Frame {
  const made = playback.frame(clock());
  if ("harness" in window) Object.assign(made.board.model, window.harness.overrides);
  return made;
}

function play(move: unknown): boolean {
  frame();
  return playback.play(move);
}

const racers = ["Mina", "Bori", "Dubu"].map((name, index) => ({
  id: name,
  name,
  colour: series(index),
  isMe: index === 0,
  percent: 45 - index * 20,
  score: null,
  finished: false,
}));

function screen(view: HarnessView): JSX.Element {
  const box = (width: number, height: number, content: JSX.Element | undefined) => (
    <div class="card" style={{ padding: 0, width: `${width}px`, height: `${height}px` }}>
      {content}
    </div>
  );
  const { board } = frame();
  switch (view) {
    case "play":
    case "replay": {
      const source = {
        frame,
        spareBoard: () => playback.spareBoard(),
        play: (move: unknown) => !window.harness.refusesMoves && play(move) && moves.push(move) > 0,
      };
      const live = new Board(source, frame(), view === "replay");
      const button = (
        <button class="button quiet square" aria-label="Menu">
          <Icon name="menu" />
        </button>
      );
      return <GameFrame board={live} clock={clock} racers={racers} button={button} />;
    }
    case "final":
      return (
        <div class="columns">
          {box(150, 150, <FinalBoard board={board} />)}
          {box(320, 260, <FinalBoard board={board} />)}
        </div>
      );
    case "reveal": {
      const Reveal = screensOf(game)?.Reveal;
      const players = [{ name: "Mina", colour: series(0), chosen: true, model: board.model }];
      const reveal = Reveal && <Reveal answer={verified.answer()?.model} players={players} />;
      return <div class="columns">{box(336, 320, <div class="game-box">{reveal}</div>)}</div>;
    }
    case "how-to":
      return (
        <div class="columns">
          <div class="card">
            <HowTo game={game} />
          </div>
        </div>
      );
  }
}

function show(view: HarnessView): void {
  const page = document.getElementById("page") ?? document.body;
  render(null, page);
  render(screen(view), page);
}

document.documentElement.lang = language.value;
followViewport();
show(wanted);
window.harness = {
  frame,
  play,
  moves,
  show,
  skip: (milliseconds) => (origin -= milliseconds),
};
