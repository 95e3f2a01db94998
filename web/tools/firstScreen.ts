// Puts the guest's first script and styles in the HTML, so that the name box waits for no other
// file. The server allows those two by their hashes, which it reads from index.html.hashes.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";

const SCRIPT = join(import.meta.dirname, "../src/join/firstScreen.ts");
const MODULE = /<script type="module"[^>]* src="([^"]+)"><\/script>/;
const STYLESHEET = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/;

async function compile(config: InlineConfig): Promise<string> {
  const lib = { entry: SCRIPT, formats: ["iife" as const], name: "first" };
  const options = { ...config.build, lib, write: false };
  const [built] = [
    await build({ ...config, configFile: false, logLevel: "warn", build: options }),
  ].flat();
  if (!built || !("output" in built)) throw new Error("the first screen was not built");
  return built.output[0].code;
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

export function firstScreen(config: InlineConfig): Plugin {
  return {
    name: "first-screen",
    enforce: "post",
    async generateBundle(_, files) {
      const page = files["index.html"];
      const sheet =
        page?.type === "asset" && files[STYLESHEET.exec(String(page.source))?.[1] ?? ""];
      if (!sheet || sheet.type !== "asset") this.error("index.html has no stylesheet");
      const [style, script] = [String(sheet.source), await compile(config)];
      const rest = MODULE.exec(String(page.source))?.[1];
      page.source = String(page.source)
        .replace(MODULE, "")
        .replace(STYLESHEET, () => `<style>${style}</style>`)
        .replace("</body>", () => `<script data-rest="${rest}">${script}</script></body>`);
      Reflect.deleteProperty(files, sheet.fileName);
      const source = [style, script].map(hash).join(" ");
      this.emitFile({ type: "asset", fileName: "index.html.hashes", source });
    },
  };
}
