// The name box, drawn before any other file is asked for: tools/firstScreen.ts puts this in the HTML.
// Preact then takes these elements over, so they follow `Yard` and `JoinForm` tag for tag.

import firstWords from "virtual:first-words";
import { afterPaint } from "../kit/afterPaint";
import { isComposing } from "../kit/keyboard";
import { preferredLanguage } from "../kit/preferredLanguage";
import { recall } from "../kit/storage";
import { wasSeated } from "../session/seat";
import { NAME_LENGTH } from "./nameBox";

const code = preferredLanguage(Object.keys(firstWords));
const say = (key: string): string => firstWords[code]?.[key] ?? key;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function show(middle: HTMLElement): void {
  document.documentElement.lang = code;
  const yard = element(
    "div",
    "scroller yard",
    element("div", "lanterns"),
    element("div", "yard-middle", element("h1", "", element("div", "logo")), middle),
    element("div", "settings"),
    element("div", "wall"),
  );
  document.getElementById("page")?.replaceChildren(yard);
}

function nameForm(): HTMLElement {
  const label = Object.assign(element("label", "", say("page-name")), { htmlFor: "name" });
  const button = element("button", "button primary big", say("page-join"));
  const field = Object.assign(element("input", "field"), {
    id: "name",
    value: recall("name") ?? "",
    maxLength: NAME_LENGTH,
    enterKeyHint: "go",
    autocapitalize: "words",
    autocomplete: "off",
    spellcheck: false,
  });
  field.setAttribute("autocorrect", "off");
  const submit = (): void => {
    field.toggleAttribute("data-submitted", true);
    button.textContent = say("page-joining");
  };
  button.onclick = submit;
  field.onkeydown = (event) => void (event.key === "Enter" && !isComposing(event) && submit());
  const row = element("div", "join-name", element("span", "join-face"), field);
  return element("div", "join stack", label, row, button);
}

function notLoaded(): HTMLElement {
  const notice = element("h2", "card", say("page-not-loaded"));
  notice.setAttribute("role", "alert");
  const button = element("button", "button primary big", say("page-try-again"));
  button.onclick = () => location.reload();
  return element("div", "message stack", notice, button);
}

const rest = Object.assign(document.createElement("script"), {
  type: "module",
  src: document.currentScript?.dataset.rest,
  onerror: () => show(notLoaded()),
});
document.currentScript?.remove();
// A fragment brings a seat from another address.
const asksName = !wasSeated() && !location.hash;
if (asksName) show(nameForm());
if (asksName && !document.hidden) afterPaint(() => document.head.append(rest));
else document.head.append(rest);
