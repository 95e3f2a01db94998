import type { StatesMove } from "../../generated/types";

export function rehearsal(): StatesMove[] {
  return [0, 1, 2, 3, 0, 1, 2, 3].flatMap((answer) => [{ pick: 0 }, { answer }, "stack"]);
}
