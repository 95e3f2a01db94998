import type { NonogramMove } from "../../generated/types";

export function rehearsal(): NonogramMove[] {
  return [{ fill: [[0, 0]] }, { cross: [[1, 1]] }, "undo"];
}
