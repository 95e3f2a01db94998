// Gives the page, as `virtual:messages`, the messages of data/locales that its code names, and as
// `virtual:first-words` the finished text of those that its first screen names.

import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

const [MESSAGES, FIRST_WORDS] = ["virtual:messages", "virtual:first-words"];
const LOCALES = join(import.meta.dirname, "../../data/locales");
const SOURCE = join(import.meta.dirname, "../src");

function read(folder: string, ending: RegExp, skipped: string[] = []): string {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const isSkipped = (name: string): boolean => skipped.includes(name.split(sep)[0] ?? "");
  const wanted = names.filter((name) => ending.test(name) && !isSkipped(name)).sort();
  return wanted.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}

/** Each message of a language, with the indented lines that continue it. */
function entries(language: string): Map<string, string> {
  const found = read(join(LOCALES, language), /\.ftl$/).matchAll(/^([\w-]+) *=.*(\n+[ }].*)*/gm);
  return new Map([...found].map(([entry, key]) => [key ?? "", entry]));
}

/** A module that has, by language and key, each message that is quoted in `code`. */
function moduleFor(code: string, value: (key: string, entry: string) => string): string {
  const quoted = new Set(code.split('"'));
  const languages = readdirSync(LOCALES)
    .sort()
    .map((language) => {
      const used = [...entries(language)].filter(([key]) => quoted.has(key));
      return [language, Object.fromEntries(used.map(([key, entry]) => [key, value(key, entry)]))];
    });
  return `export default ${JSON.stringify(Object.fromEntries(languages))};`;
}

function finishedText(key: string, entry: string): string {
  const bundle = new FluentBundle("en");
  bundle.addResource(new FluentResource(entry));
  return bundle.formatPattern(bundle.getMessage(key)?.value ?? "");
}

/** The code in the `skipped` folders of `src` is not in this page. */
export function messages(skipped: string[]): Plugin {
  return {
    name: "messages",
    resolveId: (id) => ([MESSAGES, FIRST_WORDS].includes(id) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${FIRST_WORDS}`)
        return moduleFor(read(SOURCE, /firstScreen\.ts$/), finishedText);
      if (id !== `\0${MESSAGES}`) return null;
      const code = read(SOURCE, /\.tsx?$/, skipped);
      const english = entries("en");
      for (const [, key] of code.matchAll(/\bt\(\s*"([^"]+)"/g)) {
        if (!english.has(key ?? "")) this.error(`data/locales/en has no message "${key}"`);
      }
      return moduleFor(code, (_, entry) => entry);
    },
  };
}
