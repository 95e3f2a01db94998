import "../kit/takeFragment";
import "../styles/index.css";
import { render, type ComponentType, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../generated/types";
import { language, t } from "../kit";
import { useWatched } from "../kit/watched";
import { followViewport } from "../parts/viewport";
import { beginVisit, visit, type Inside } from "../session/visit";
import { Returning, Stopped } from "./Messages";
import { Yard } from "./Yard";

/** What a visitor fills in to be let in. */
type Form = ComponentType<{ joining: boolean; refusal?: Refusal }>;

function Page({ Form }: { Form: Form }): JSX.Element {
  const now = useWatched(visit);
  const code = useWatched(language);
  useLayoutEffect(() => {
    document.documentElement.lang = code;
    document.title = t("word-madang");
  }, [code]);
  if (now.stage === "room") return now.screen;
  return (
    <Yard>
      {now.stage === "form" && <Form joining={now.joining} refusal={now.refusal} />}
      {now.stage === "returning" && <Returning />}
      {now.stage === "stopped" && <Stopped cause={now.cause} />}
    </Yard>
  );
}

export function startPage(Form: Form, inside: () => Promise<Inside>): void {
  followViewport();
  beginVisit(inside);
  // Preact keeps the elements that are there, and so what is being typed into one.
  render(<Page Form={Form} />, document.getElementById("page") ?? document.body);
}
