// Keeping the page's own address and code current, so that a reload always works.

import { storageAsFragment } from "../kit/storage";
import { fetchInfo } from "../net";

/** A proxy that caches the old page must not make it reload without end. */
const LEAST_AGE_MS = 10_000;

/** Loads the page afresh, in the same seat even if storage is off. */
export function reload(): void {
  history.replaceState(null, "", location.pathname + storageAsFragment());
  location.reload();
}

/** Whether the member that served this page now serves another. */
export async function isStale(): Promise<boolean> {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (loading?.type === "reload" && performance.now() < LEAST_AGE_MS) return false;
  const script =
    document.querySelector<HTMLScriptElement>("script[src]")?.src.split("/").pop() ?? "";
  const info = await fetchInfo(location.origin).catch(() => undefined);
  return info !== undefined && !info.assets.includes(script);
}

export function moveTo(origin: string): void {
  location.replace(origin + location.pathname + storageAsFragment());
}
