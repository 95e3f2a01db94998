// What a landing sets off: a trail, lit runs, sparks, points and the chain's banner.

import type { SumDropLink, SumDropModel, SumDropTip } from "../../generated/types";
import { colours, series } from "../../kit";
import { clamp } from "../grid/camera";
import { font } from "../grid/draw";
import type { Labels } from "./labels";
import { HEIGHT, WIDTH, css, heightOf, tileAt, type Cell } from "./tiles";

const EFFECT_TIME = 1000;
const TRAIL_TIME = 220;
const SHAKE_TIME = 260;
const GLOW_TIME = 420;
const SPARK_DELAY = 110;
const SPARK_TIME = 650;
/** Sizes of type, in cells. A cheer is set at its largest, and shrunk. */
const TYPE = { tip: 0.4, points: 0.5, cheer: 1.2 };
/** Steps of this angle never line up. */
const GOLDEN_ANGLE = 2.4;

export interface Stage {
  readonly context: CanvasRenderingContext2D;
  readonly unit: number;
  corner(cell: Cell): [number, number];
}

interface Burst {
  link: SumDropLink;
  /** For the streak. */
  bonus: number;
}

export class Effects {
  /** They outlast their landing, which a quick player soon replaces. */
  private bursts: Burst[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly labels: Labels,
  ) {}

  get isShowing(): boolean {
    return this.bursts.length > 0;
  }

  /** A browser is slow to set type in a size that it has not yet used. */
  loadType(): void {
    const { context, unit } = this.stage;
    for (const size of Object.values(TYPE)) {
      context.font = font(unit * size);
      context.measureText("0123456789+=");
    }
  }

  follow({ landing }: SumDropModel, now: number): void {
    const earlier = this.bursts.filter(({ link }) => link.time < (landing?.time ?? 0));
    const own = landing?.links.map((link, index) => ({
      link,
      bonus: index === 0 ? landing.bonus : 0,
    }));
    const isOn = ({ link }: Burst) => link.time <= now && now < link.time + EFFECT_TIME;
    this.bursts = [...earlier, ...(own ?? [])].filter(isOn);
  }

  /** In pixels: for a rising row, and harder with each link of a chain. */
  shake({ rise }: SumDropModel, now: number): number {
    const jolt = (time: number, force: number) =>
      force * Math.max(0, 1 - (now - time) / SHAKE_TIME);
    const chains = this.bursts.map(({ link }) => jolt(link.time, link.force - 1));
    const force = Math.max(rise ? jolt(rise.time, 1) : 0, ...chains);
    return Math.round((force * this.stage.unit * Math.sin(now / 14)) / 10);
  }

  drawTrail({ landing }: SumDropModel, now: number): void {
    if (!landing || now >= landing.time + TRAIL_TIME) return;
    const { context, unit } = this.stage;
    const left = 1 - Math.max(0, now - landing.time) / TRAIL_TIME;
    const [x, y] = this.stage.corner(landing.at);
    const length = (landing.from - landing.at[1]) * unit * left;
    context.fillStyle = `rgb(255 255 255 / ${0.3 * left})`;
    context.fillRect(x + unit * 0.1, y - length, unit * 0.8, length + unit / 2);
  }

  /** The sum that a tip would make, above the columns near it. */
  drawTip({ spot: [x, y], sum }: SumDropTip, tiles: Uint8Array): void {
    const pile = Math.max(y + 1, heightOf(tiles, x - 1), heightOf(tiles, x + 1));
    this.tag(sum, [x, pile], TYPE.tip, colours.text);
  }

  draw(model: SumDropModel, now: number, moves: boolean): void {
    const { context } = this.stage;
    for (const burst of this.bursts) {
      const age = now - burst.link.time;
      if (moves && age < GLOW_TIME) this.drawRuns(burst.link, age / GLOW_TIME);
      if (moves) this.drawSparks(burst, model, (age - SPARK_DELAY) / SPARK_TIME);
    }
    const latest = this.bursts.at(-1);
    if (latest) {
      const share = moves ? (now - latest.link.time) / EFFECT_TIME : 0.3;
      context.globalAlpha = Math.min(1, 4 * (1 - share));
      this.drawPoints(latest, share);
    }
    context.globalAlpha = 1;
  }

  private middle([x, y]: Cell): [number, number] {
    return this.stage.corner([x + 0.5, y - 0.5]);
  }

  private drawRuns({ runs }: SumDropLink, share: number): void {
    const { context, unit } = this.stage;
    context.globalAlpha = 0.65 * (1 - share);
    context.strokeStyle = "white";
    context.lineCap = "round";
    context.lineWidth = unit * (0.9 + share / 2);
    context.beginPath();
    for (const run of runs) {
      context.moveTo(...this.middle(run[0] ?? [0, 0]));
      context.lineTo(...this.middle(run.at(-1) ?? [0, 0]));
    }
    context.stroke();
    context.lineCap = "butt";
    context.globalAlpha = 1;
  }

  private drawSparks({ link }: Burst, model: SumDropModel, share: number): void {
    if (share < 0 || share >= 1) return;
    const { context, unit } = this.stage;
    const { force } = link;
    const size = unit * 0.24 * (1 - share);
    for (const [turn, cell] of link.gone.entries()) {
      context.fillStyle = css(model.colours[tileAt(link.tiles, cell)]);
      for (let spark = 0; spark < 5 + 3 * force; spark++) {
        const angle = GOLDEN_ANGLE * (spark + 7 * turn);
        const reach = (1 + force * 0.7) * (0.5 + (spark % 4) / 4) * Math.sqrt(share);
        const up = reach * (Math.sin(angle) + 0.8) - 2.5 * share ** 2;
        const [x, y] = this.middle([cell[0] + reach * Math.cos(angle), cell[1] + up]);
        context.fillRect(x - size / 2, y - size / 2, size, size);
      }
    }
  }

  /** Above the pile, where they hide no digit. */
  private drawPoints({ link, bonus }: Burst, share: number): void {
    const { context, unit } = this.stage;
    const column = link.gone[0]?.[0] ?? 0;
    const pile = Math.max(...[-2, -1, 0, 1, 2].map((it) => heightOf(link.tiles, column + it)));
    const points = `${link.sums.slice(0, 2).join("  ")}  +${link.points + bonus}`;
    this.tag(
      points,
      [column, pile + share],
      TYPE.points,
      link.cheer ? colours.accent : colours.text,
    );
    if (!link.cheer) return;
    const size = (0.8 + 0.1 * link.force) / TYPE.cheer;
    const pop = size * (1 + 0.5 * Math.max(0, 1 - share * 8));
    const [x, y] = this.middle([(WIDTH - 1) / 2, HEIGHT - 2]);
    const cheer = this.labels.cheer(link.cheer, unit * TYPE.cheer, series(link.force));
    if (!cheer) return;
    const [width, height] = [Math.min(WIDTH * unit, cheer.width * pop), cheer.height * pop];
    context.drawImage(cheer, x - width / 2, y - height / 2, width, height);
  }

  private tag(text: string, cell: Cell, scale: number, ground: string): void {
    const { context, unit } = this.stage;
    const [[x, y], [left, top]] = [this.middle(cell), this.stage.corner([0, HEIGHT])];
    const tag = this.labels.tag(text, unit * scale, ground);
    if (!tag) return;
    const across = clamp(x - tag.width / 2, left, left + WIDTH * unit - tag.width);
    const down = clamp(y - tag.height / 2, top, top + (HEIGHT + 1) * unit - tag.height);
    context.drawImage(tag, Math.round(across), Math.round(down));
  }
}
