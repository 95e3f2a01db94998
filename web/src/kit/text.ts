// The page's words, from the Fluent files in data/locales.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import sources from "virtual:messages";
import { particle } from "./particle";
import { preferredLanguage } from "./preferredLanguage";
import { remember } from "./storage";
import { Watched } from "./watched";

export const languages: string[] = Object.keys(sources);

/** The code of the language in use, such as "ko". */
export const language = new Watched(preferredLanguage(languages));

export function chooseLanguage(code: string): void {
  remember("language", code);
  language.value = code;
}

const bundles = new Map<string, FluentBundle>();

function bundleOf(code: string): FluentBundle {
  let bundle = bundles.get(code);
  if (!bundle) {
    const PARTICLE = (values: FluentValue[]): string => {
      const [word = "", closed = "", open = ""] = values.map((value) => String(value.valueOf()));
      return particle(word, closed, open);
    };
    // The core has already removed every direction mark from other people's text.
    bundle = new FluentBundle(code, { useIsolating: false, functions: { PARTICLE } });
    bundles.set(code, bundle);
  }
  return bundle;
}

/** A message with its values. Write keys as literals: the build and the tests find them so. */
export function t(key: string, values?: Record<string, string | number>): string {
  return tIn(language.value, key, values);
}

export function tIn(code: string, key: string, values?: Record<string, string | number>): string {
  const bundle = bundleOf(code);
  // Parsing them all at the start would hold up the first screen of a slow phone.
  if (!bundle.hasMessage(key)) bundle.addResource(new FluentResource(sources[code]?.[key] ?? ""));
  const pattern = bundle.getMessage(key)?.value;
  const errors: Error[] = [];
  const text = pattern && bundle.formatPattern(pattern, values, errors);
  if (!text || errors.length > 0) console.error(`message ${key}:`, ...errors);
  return text ?? key;
}
