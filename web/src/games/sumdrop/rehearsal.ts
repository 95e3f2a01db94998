import type { SumDropMove } from "../../generated/types";

/** Enough digits in one corner for some to clear. */
export function rehearsal(): SumDropMove[] {
  return ["left", ...Array.from({ length: 16 }, (_, count) => ({ drop: count % 3 }))];
}
