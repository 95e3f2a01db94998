// What the first screen and the form that takes it over agree on.

export const NAME_LENGTH = 24;

/** Ends the first screen's part, and gives what the visitor has done on it, if it is up. */
export function takeNameBox(): { name: string; isSubmitted: boolean } | undefined {
  const field = document.querySelector<HTMLInputElement>("#name");
  const button = document.querySelector<HTMLElement>(".join button");
  if (!field || !button) return undefined;
  field.onkeydown = button.onclick = null;
  return { name: field.value, isSubmitted: field.hasAttribute("data-submitted") };
}
