// The world under a finger, a mouse or the keys.

import type { BlocksModel, BlocksMove, BlocksTool } from "../../generated/types";
import { afterPaint, colours, sound, t } from "../../kit";
import type { LiveBoard } from "../contract";
import { Camera, type Point, type Projection } from "../grid/camera";
import type { Drag, Press } from "../grid/gestures";
import type { Scene } from "../grid/Surface";
import { zoom } from "../grid/Zoom";
import { isProtected, looksUsable, nameAt, takesEdits } from "./cells";
import { aim, freehand, line, type Pen } from "./drags";
import { drawAids, drawCursor, drawLabels, inCells, type Cursor } from "./drawAids";
import { drawWorld } from "./drawWorld";
import { Effects } from "./effects";
import { pressKey } from "./keys";
import { drawLens } from "./lens";
import { WorldPicture } from "./picture";
import { Toolbox } from "./toolbox";

/** Sizes of a cell: the least to start at, the most to zoom in to at the start, and the most. */
const [PLAYABLE, COMFORTABLE, LARGEST] = [6, 10, 36];
const TICK = 50;
/** How often a still world is asked for its model, and a running one's controls are redrawn. */
const [STILL_POLL, CONTROLS_PERIOD] = [500, 200];
const REFUSAL_TIME = 1500;
const RIGHT_BUTTON = 2;

export class BlocksScene implements Scene {
  readonly camera: Camera;
  readonly toolbox: Toolbox;
  readonly picture: WorldPicture;
  readonly stale = { board: true, overlay: true };
  model: BlocksModel;
  /** Why the last press did nothing, and until when that is shown. */
  refusal: { text: string; until: number } | null = null;
  /** The cell that the keys are on, once they have been used. */
  keyed: Point | null = null;
  /** Called after each drawing, for the map to follow. */
  onDraw: (() => void) | null = null;
  private cursor: Cursor | null = null;
  /** Where a finger covers the cursor. */
  private finger: Point | null = null;
  private lastEnd: Point | null = null;
  /** Where the player was looking while planning, for the second try to return to. */
  private planView: [Point, number] = [{ x: 0, y: 0 }, 0];
  private effects: Effects;
  private pollAt = 0;
  private controlsAt = 0;

  /** `changed` is called when the controls around the world may have something new to show. */
  constructor(
    private readonly board: LiveBoard<BlocksModel, BlocksMove>,
    readonly changed: () => void,
  ) {
    const model = (this.model = board.frame().model);
    this.camera = new Camera(model.world.width, model.world.height);
    this.toolbox = new Toolbox(model);
    this.effects = new Effects(model.world.tick, board.replay);
    this.picture = new WorldPicture(model);
    this.picture.update(model);
  }

  get isEditable(): boolean {
    return !this.board.replay && takesEdits(this.model);
  }

  get rest(): number {
    return this.effects.isShowing ? 0 : this.pollAt - performance.now();
  }

  get hasOverlay(): boolean {
    return this.cursor !== null && this.isEditable;
  }

  resize(width: number, height: number): void {
    const { camera } = this;
    const hadRoom = camera.view.width === 0 || camera.smallest >= PLAYABLE;
    const [across, down] = [width / camera.columns, height / camera.rows];
    camera.resize({ x: 0, y: 0, width, height }, Math.min(across, down), LARGEST);
    if (!hadRoom || !this.isEditable || camera.scale >= PLAYABLE) return;
    // Too small to play whole, so it opens on the middle one of its sources.
    const { flows } = this.model.aids;
    const [x, y] = flows[flows.length >> 1]?.dots[0] ?? [camera.middle.x, camera.middle.y];
    camera.jumpTo({ x, y }, Math.min(Math.max(across, down, PLAYABLE), COMFORTABLE));
  }

  step(passed: number): void {
    const now = performance.now();
    if (this.refusal && now >= this.refusal.until) this.refusal = null;
    if (now >= this.pollAt) this.refresh(false);
    if (this.effects.step(passed)) this.stale.board = true;
    // The cursor and the lens show what is under them.
    if (this.stale.board) this.stale.overlay = true;
  }

  drawBoard(context: CanvasRenderingContext2D): void {
    const { model, camera } = this;
    const { x, y, scale, view } = camera;
    this.drawView(context, { x, y: y + this.effects.shake, scale, view });
    drawLabels(context, model, camera);
    this.onDraw?.();
  }

  drawOverlay(context: CanvasRenderingContext2D): void {
    const { model, camera, cursor, finger } = this;
    const cell = cursor?.cells.at(-1);
    if (!cursor || !cell) return;
    const mark = (to: Projection): void =>
      inCells(context, to, () => drawCursor(context, model, cursor, 1 / to.scale));
    mark(camera);
    if (!finger || model.goal === null) return;
    const { tool, cells } = cursor;
    const count = cells.filter((it) => looksUsable(model, tool, it)).length;
    const used = Math.min(count, tool.left || count);
    const caption = cells.length > 1 ? `${tool.name} ×${used}` : nameAt(model, cell);
    drawLens(context, camera, { finger, cell, caption }, (to) => {
      this.drawView(context, to);
      mark(to);
    });
  }

  press(at: Point, event: Press): Drag | null {
    if (!this.isEditable || !this.camera.isOnGrid(at, 12)) return null;
    const { toolbox } = this;
    const tool = event.button === RIGHT_BUTTON ? toolbox.eraser : toolbox.tool;
    const isFinger = event.pointerType !== "mouse";
    const pen = this.pen(tool, isFinger);
    if (this.model.goal === null) return freehand(pen, at, () => this.model.strokeGap);
    if (toolbox.drawsLines) return line(pen, at, isFinger ? this.lastEnd : null);
    return aim(pen, at, isFinger);
  }

  hover(at: Point | null): void {
    const cells = at && this.camera.isOnGrid(at) ? [this.camera.cellAt(at)] : [];
    this.pen(this.toolbox.tool).show(cells, { x: 0, y: 0 });
  }

  key(event: KeyboardEvent): boolean {
    const from = this.cursor?.cells.at(-1) ?? this.keyed ?? this.camera.cellOf(this.camera.centre);
    const to = this.isEditable ? pressKey(this, event, from) : null;
    if (!to) return false;
    this.pen(this.toolbox.tool).show([to], to);
    this.keyed = to;
    this.changed();
    return true;
  }

  zoom(direction: 1 | -1): void {
    zoom(this.camera, direction, this.camera.scrolls ? null : this.lastEnd);
  }

  play(move: BlocksMove): boolean {
    const accepted = this.board.play(move);
    if (!accepted) return false;
    if (typeof move === "string") sound(move === "undo" ? "erase" : "pop");
    [this.refusal, this.lastEnd] = [null, null];
    this.refresh(true);
    return true;
  }

  pen(tool: BlocksTool, isFinger = false): Pen {
    const [{ block }, { radius }] = [tool, this.toolbox];
    return {
      camera: this.camera,
      show: (cells, finger) => {
        this.cursor = cells.length > 0 ? { tool, cells, radius } : null;
        [this.finger, this.stale.overlay] = [isFinger ? finger : null, true];
      },
      stroke: (from, to, joined) => {
        const isQuiet = this.model.goal === null && this.lastEnd !== null && this.cursor !== null;
        if (
          !this.play({
            stroke: { block, from: [from.x, from.y], to: [to.x, to.y], radius, joined },
          })
        )
          return false;
        if (!isQuiet) sound(block === "air" ? "erase" : "place", Math.min(tool.left ?? 0, 12) / 2);
        this.lastEnd = to;
        return true;
      },
      refuse: (at) => {
        if (!this.isEditable) return;
        const isGiven = this.model.tools.some((given) => given.block === block);
        let text = isProtected(this.model, at) ? t("blocks-protected") : t("blocks-no-fit");
        if (tool.left === 0) text = isGiven ? t("blocks-none-left") : t("page-blocks-only-own");
        this.refusal = { text, until: performance.now() + REFUSAL_TIME };
        sound("bad");
        this.changed();
      },
    };
  }

  private drawView(context: CanvasRenderingContext2D, to: Projection): void {
    const { model } = this;
    context.fillStyle = colours.background;
    context.fillRect(to.view.x, to.view.y, to.view.width, to.view.height);
    drawWorld(context, model, this.picture, to);
    inCells(context, to, () => {
      if (takesEdits(model)) drawAids(context, model, 1 / to.scale);
      this.effects.draw(context, model.aids.blastRadius);
    });
  }

  private refresh(hasMoved: boolean): void {
    const [before, { model, time }] = [this.model, this.board.frame()];
    const { phase } = (this.model = model);
    const isNewPhase = phase.name !== before.phase.name;
    // A replay's moves come from elsewhere, and its clock may run at any speed.
    const [{ replay }, now] = [this.board, performance.now()];
    if (replay || phase.name === "fastForward") this.pollAt = now + TICK / 2;
    else if (phase.name === "running") this.pollAt = now + TICK - ((time - phase.since) % TICK);
    else this.pollAt = now + ((model.timeLeft ?? 0) % STILL_POLL || STILL_POLL);

    this.toolbox.update(model);
    if (model.world.tick < before.world.tick) this.effects = new Effects(model.world.tick, replay);
    if (hasMoved || replay || isNewPhase || model.world.tick !== before.world.tick) {
      this.picture.update(model);
      this.effects.notice(model);
      this.stale.board = true;
    }
    if (isNewPhase && (!takesEdits(model) || model.tools.every(({ left }) => left === 0))) {
      this.camera.glideTo(this.camera.middle, this.camera.smallest);
    }
    if (isNewPhase && phase.name === "planning") this.camera.glideTo(...this.planView);
    if (phase.name === "planning" && !isNewPhase)
      this.planView = [this.camera.centre, this.camera.scale];
    if (isNewPhase || (hasMoved && model.goal !== null) || now >= this.controlsAt) {
      this.controlsAt = now + CONTROLS_PERIOD;
      // The world comes first, and the counts and the buttons a frame later.
      afterPaint(this.changed);
    }
    if (model.playedOut) this.play("finish");
  }
}
