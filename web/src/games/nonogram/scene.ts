// The grid under a finger, a mouse or the keys.

import type { NonogramModel, NonogramMove } from "../../generated/types";
import { afterPaint, colours, sound } from "../../kit";
import type { LiveBoard } from "../contract";
import { Camera, contains, type Box, type Point } from "../grid/camera";
import { within } from "../grid/draw";
import type { Drag, Press } from "../grid/gestures";
import { ARROWS, keyName, type Scene } from "../grid/Surface";
import { zoom } from "../grid/Zoom";
import { Miniature, drawClues, mapBox } from "./drawClues";
import { drawCrosshair, drawCursor, drawLength } from "./drawCursor";
import { drawHint } from "./drawHint";
import { drawGrid } from "./drawGrid";
import { Glints, changeBetween } from "./glints";
import { layOut, type Layout } from "./layout";
import { BLANK, CROSSED, FILLED, Stroke, marking, shownAt, type Tool } from "./stroke";

/** Sizes of a cell: the least with readable clues, the least to start at, a good one, the most. */
const [SMALLEST, PLAYABLE, COMFORTABLE, LARGEST] = [10, 13, 26, 48];
/** How often to ask for a model between moves, in play and in a replay. */
const [POLL, REPLAY_POLL] = [250, 60];
const RIGHT_BUTTON = 2;

export class NonogramScene implements Scene {
  readonly camera: Camera;
  readonly stale = { board: true, overlay: true };
  model: NonogramModel;
  tool: Tool = FILLED;
  /** The cell that the keys are on, once they have been used. */
  keyed: Point | null = null;
  /** A hint was asked for, and there was none. */
  isRefused = false;
  private cursor: Point | null = null;
  private lastMarked: Point | null = null;
  private stroke: Stroke | null = null;
  private layout: Layout | null = null;
  private canvas: Box = { x: 0, y: 0, width: 0, height: 0 };
  private readonly glints = new Glints();
  private readonly miniature: Miniature;
  private pollAt = 0;

  /** `changed` is called when the controls around the grid have something new to show. */
  constructor(
    private readonly board: LiveBoard<NonogramModel, NonogramMove>,
    private readonly changed: () => void,
  ) {
    this.model = board.frame().model;
    this.camera = new Camera(this.model.size.width, this.model.size.height);
    this.miniature = new Miniature(this.model.size);
    this.miniature.update(this.model);
  }

  get rest(): number {
    return this.glints.isShowing ? 0 : this.pollAt - performance.now();
  }

  get hasOverlay(): boolean {
    return this.cursor !== null || this.glints.isLit;
  }

  resize(width: number, height: number): void {
    const [{ camera }, isFirst] = [this, this.layout === null];
    const { view, whole } = (this.layout = layOut(this.model, width, height));
    this.canvas = { x: 0, y: 0, width, height };
    camera.resize(view, Math.max(whole, SMALLEST), LARGEST);
    if (isFirst && whole < PLAYABLE && !this.board.replay) {
      const wholeLines = Math.max(view.width / camera.columns, view.height / camera.rows);
      const scale = wholeLines < PLAYABLE ? COMFORTABLE : Math.min(wholeLines, COMFORTABLE);
      camera.jumpTo({ x: 0, y: 0 }, scale);
    }
    this.changed();
  }

  step(passed: number): void {
    if (performance.now() >= this.pollAt) this.refresh(false);
    if (this.glints.step(passed)) this.stale.overlay = true;
  }

  drawBoard(context: CanvasRenderingContext2D): void {
    const { model, camera, layout, canvas } = this;
    if (!layout) return;
    context.fillStyle = colours.background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    drawClues(context, model, camera, layout);
    this.miniature.draw(context, camera, layout);
    this.withinGrid(context, () => {
      drawGrid(context, model, camera);
      if (model.hints?.shown) drawHint(context, model.hints.shown, camera);
    });
  }

  drawOverlay(context: CanvasRenderingContext2D): void {
    const { model, camera, layout, cursor, stroke } = this;
    if (layout && cursor) drawCrosshair(context, camera, layout, cursor);
    this.withinGrid(context, () => {
      if (cursor) drawCursor(context, model, camera, cursor, stroke);
      this.glints.draw(context, camera);
    });
    if (stroke && stroke.length > 1) drawLength(context, camera, stroke, this.canvas);
  }

  press(at: Point, event: Press): Drag | null {
    const { camera } = this;
    const map = this.layout && mapBox(camera, this.layout);
    if (map && contains(map, at)) return this.dragMap(map, at);
    if (this.board.replay || !camera.isOnGrid(at)) return null;

    const tool = event.button === RIGHT_BUTTON ? CROSSED : this.tool;
    const [stroke, start] = [new Stroke(this.model, camera.cellAt(at), tool), camera.placeAt(at)];
    const show = (shown: Stroke | null): void => {
      [this.stroke, this.cursor, this.stale.overlay] = [shown, shown?.end ?? null, true];
    };
    const move = (to: Point): void => {
      const [{ length, end }, place] = [stroke, camera.placeAt(to)];
      stroke.reach(camera.cellAt(to), { x: place.x - start.x, y: place.y - start.y });
      if (stroke.length !== length) sound("tap", Math.min(stroke.length, 20) - 8);
      if (stroke.end.x !== end.x || stroke.end.y !== end.y) show(stroke);
    };
    show(stroke);
    return {
      move,
      hold: (to, passed) => {
        if (stroke.length > 1) camera.scrollAtEdge(to, passed, stroke.isAcross, !stroke.isAcross);
        if (camera.moved) move(to);
      },
      lift: () => {
        show(null);
        this.lastMarked = stroke.end;
        this.play(stroke.toMove(this.model));
      },
      cancel: () => show(null),
    };
  }

  hover(at: Point | null): void {
    const cell = at && this.camera.isOnGrid(at) ? this.camera.cellAt(at) : null;
    this.stale.overlay ||= cell?.x !== this.cursor?.x || cell?.y !== this.cursor?.y;
    this.cursor = cell;
  }

  key(event: KeyboardEvent): boolean {
    if (this.board.replay || this.stroke) return false;
    const [name, { model }] = [keyName(event), this];
    const [arrow, from] = [ARROWS[name], this.cursor ?? this.keyed ?? { x: 0, y: 0 }];
    const toggle = (tool: Tool): void => this.play(new Stroke(model, from, tool).toMove(model));
    const to = arrow ? this.camera.cellOf({ x: from.x + arrow[0], y: from.y + arrow[1] }) : from;
    if (arrow && event.shiftKey) this.carryMark(from, to);
    else if (name === " ") toggle(this.tool);
    else if (name === "x" || name === ".") toggle(CROSSED);
    else if (name === "Backspace" || name === "Delete") this.play(marking(BLANK, [from]));
    else if (name === "r" || name === ";") this.play("redo");
    else if (name === "u" || name === "z" || name === ",") this.play("undo");
    else if (name === "?") this.askForHint();
    else if (name === "a") this.play({ auto_cross: !model.autoCross });
    else if (name === "+" || name === "=" || name === "-") this.zoom(name === "-" ? -1 : 1);
    else if (!arrow) return false;
    [this.cursor, this.keyed, this.lastMarked, this.stale.overlay] = [to, to, to, true];
    if (arrow) this.camera.show(to);
    this.changed();
    return true;
  }

  choose(tool: Tool): void {
    this.tool = tool;
    sound("tap");
    this.changed();
  }

  zoom(direction: 1 | -1): void {
    zoom(this.camera, direction, this.camera.scrolls ? null : this.lastMarked);
  }

  /** Brings the hint into view, whether it is new or not. */
  askForHint(): void {
    if (this.board.play("hint")) sound("good");
    this.refresh(true);
    const hint = this.model.hints?.shown;
    const [first] = hint ? [...hint.fill, ...hint.cross, ...hint.clear] : [];
    if (first) this.camera.show({ x: first[0], y: first[1] });
    this.isRefused = !hint;
  }

  play(move: NonogramMove): void {
    const before = this.model;
    this.isRefused = false;
    if (!this.board.play(move)) return;
    const lines = this.refresh(true);
    if ((this.model.lives?.left ?? 0) < (before.lives?.left ?? 0)) sound("bad");
    else if (lines > 0) sound("pop", 2 * Math.min(lines - 1, 6));
    else if (typeof move === "string" || "clear" in move) sound("erase");
    else sound("place", "fill" in move ? 0 : 7);
  }

  private withinGrid(context: CanvasRenderingContext2D, paint: () => void): void {
    const { x, y, width, height } = this.camera.view;
    within(context, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, paint);
  }

  /** From a blank cell it fills both. */
  private carryMark(from: Point, to: Point): void {
    const blank = [from, to].filter((cell) => shownAt(this.model, cell) === BLANK);
    const mark = shownAt(this.model, from) >= CROSSED ? CROSSED : FILLED;
    if (blank.length > 0) this.play(marking(mark, blank));
  }

  private dragMap(map: Box, first: Point): Drag {
    const { camera } = this;
    const cells = camera.columns / map.width;
    const move = ({ x, y }: Point): void =>
      camera.jumpTo({ x: (x - map.x) * cells, y: (y - map.y) * cells });
    move(first);
    return { move };
  }

  /** Returns how many more lines are finished. */
  private refresh(hasMoved: boolean): number {
    const [before, model] = [this.model, this.board.frame().model];
    this.model = model;
    this.pollAt = performance.now() + (this.board.replay ? REPLAY_POLL : POLL);
    const isSame =
      !model.result === !before.result &&
      model.hints?.offered === before.hints?.offered &&
      model.hints?.used === before.hints?.used &&
      model.cells.every((shown, index) => shown === before.cells[index]);
    if (isSame && !hasMoved) return 0;
    const change = changeBetween(before, model);
    this.glints.add(change, model.size);
    this.miniature.update(model);
    if (this.board.replay && change.filled[0]) this.camera.show(change.filled[0]);
    this.stale.board = true;
    // The marks come first, and the count and the buttons a frame later.
    afterPaint(this.changed);
    return change.rows.length + change.columns.length;
  }
}
