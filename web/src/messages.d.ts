/** Each message's Fluent source, by language code and key, made by tools/messages.ts. */
declare module "virtual:messages" {
  const sources: Record<string, Record<string, string>>;
  export default sources;
}

/** The text of the first screen's messages, likewise. */
declare module "virtual:first-words" {
  const words: Record<string, Record<string, string>>;
  export default words;
}
