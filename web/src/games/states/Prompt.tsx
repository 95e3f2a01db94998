import type { JSX } from "preact";

export function Prompt({
  text,
  subject,
  look = "",
}: {
  text: string;
  subject: string;
  look?: string;
}): JSX.Element {
  const at = subject ? text.lastIndexOf(subject) : -1;
  return (
    <h2 class={`states-prompt ${look}`} tabIndex={-1}>
      {at < 0 ? text : [text.slice(0, at), <em>{subject}</em>, text.slice(at + subject.length)]}
    </h2>
  );
}
