// Stores what `storageAsFragment` brought. Import it before anything that recalls.

import { FRAGMENT, remember } from "./storage";

if (location.hash.startsWith(FRAGMENT)) {
  const values = new URLSearchParams(location.hash.slice(FRAGMENT.length));
  history.replaceState(null, "", location.pathname);
  for (const [name, value] of values) remember(name, value);
}
