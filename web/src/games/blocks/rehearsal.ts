import type { BlocksModel, BlocksMove, BlocksStroke } from "../../generated/types";

export function rehearsal({ tools, world: { width, height } }: BlocksModel): BlocksMove[] {
  const [block, y] = [tools[0]?.block ?? "air", height >> 1];
  const stroke: BlocksStroke = {
    block,
    from: [0, y],
    to: [width - 1, y],
    radius: 0,
    joined: false,
  };
  return [{ stroke }, "undo", "start"];
}
