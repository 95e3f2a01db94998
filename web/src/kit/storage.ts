// What the browser remembers. With storage off or full, it lasts as long as the page.

/** A big screen and a player may share a browser, and each needs a key of its own. */
const PREFIX = `madang${location.pathname.replace(/\/$/, "")}.`;
export const FRAGMENT = "#seat?";

/** All that this page has read or written. */
const known = new Map<string, string | null>();

export function recall(name: string): string | null {
  if (!known.has(name)) {
    try {
      known.set(name, localStorage.getItem(PREFIX + name));
    } catch {
      return null;
    }
  }
  return known.get(name) ?? null;
}

/** `null` forgets. */
export function remember(name: string, value: string | null): void {
  known.set(name, value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
  } catch {
    // The page plays on.
  }
}

/** Another tab may have written since. */
export function readStorageAfresh(): void {
  try {
    for (const name of known.keys()) {
      const stored = localStorage.getItem(PREFIX + name);
      if (stored !== null) known.set(name, stored);
    }
  } catch {
    // With storage off, tabs share nothing.
  }
}

/** Storage belongs to one origin. A fragment takes it to another, and is never sent to a server. */
export function storageAsFragment(): string {
  const values = [...known].flatMap(([name, value]) => (value === null ? [] : [[name, value]]));
  return FRAGMENT + new URLSearchParams(values).toString();
}
