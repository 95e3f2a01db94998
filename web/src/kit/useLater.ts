import { useEffect, useState } from "preact/hooks";

/** Follows `value` a paint behind, for what is not to hold up the answer to a touch. */
export function useLater<T>(value: T): T {
  const [later, follow] = useState(value);
  useEffect(() => follow(value), [value]);
  return later;
}
