import { recall } from "./storage";

/** The one that was chosen here before, or else the first of the browser's that is among `known`. */
export function preferredLanguage(known: string[]): string {
  const wishes = [recall("language") ?? "", ...navigator.languages];
  const codes = wishes.map((wish) => wish.toLowerCase().split("-")[0] ?? "");
  return codes.find((code) => known.includes(code)) ?? "en";
}
