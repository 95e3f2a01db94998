import { defineConfig } from "vite";
import { firstScreen } from "./tools/firstScreen.ts";
import { messages } from "./tools/messages.ts";

/** The pages that guests do not load, by `--mode`, each with the folder of `src` that is its own. */
const OTHER_PAGES: Record<string, string> = { screen: "screen", host: "console" };
const BROWSERS = ["safari16", "chrome105", "firefox115"];

// Each page is built apart, so that the others add nothing to a guest's first visit.
export default defineConfig(({ mode }) => ({
  plugins: [
    messages(Object.values(OTHER_PAGES).filter((it) => it !== OTHER_PAGES[mode])),
    mode === "index" && firstScreen({ plugins: [messages([])], build: { target: BROWSERS } }),
  ],
  worker: { format: "es" },
  build: {
    rollupOptions: {
      input: mode in OTHER_PAGES ? `${mode}.html` : undefined,
      // Chrome then compiles the script as it arrives, and not in the middle of a first touch.
      output: { postBanner: "//# allFunctionsCalledOnLoad" },
    },
    target: BROWSERS,
    // The page's Content-Security-Policy allows no script or style in a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    emptyOutDir: false,
    reportCompressedSize: false,
  },
}));
