import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../generated/types";
import { Icon, colours, sound, t } from "../kit";
import { recall } from "../kit/storage";
import { useWatched } from "../kit/watched";
import { Avatar } from "../parts/Avatar";
import { Busy } from "../parts/Busy";
import { TextField } from "../parts/TextField";
import { join, joiningNotice } from "../session/visit";
import { NAME_LENGTH, takeNameBox } from "./nameBox";
import { explain, isAboutPassphrase } from "./refusals";

export function JoinForm({
  joining,
  refusal,
}: {
  joining: boolean;
  refusal?: Refusal;
}): JSX.Element {
  const [early] = useState(takeNameBox);
  const [name, setName] = useState(early?.name ?? recall("name") ?? "");
  const [passphrase, setPassphrase] = useState("");
  const [asksPassphrase, setAsksPassphrase] = useState(false);
  const [lacksName, setLacksName] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const passphraseField = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // On a phone the keyboard would cover the page before it has been seen.
    if (matchMedia("(pointer: fine)").matches) nameField.current?.focus();
  }, []);
  useLayoutEffect(() => {
    if (!isAboutPassphrase(refusal)) return;
    setAsksPassphrase(true);
    passphraseField.current?.focus();
    passphraseField.current?.select();
  }, [refusal, asksPassphrase]);

  const submit = (): void => {
    if (joining) return;
    setLacksName(!name.trim());
    if (!name.trim()) return nameField.current?.focus();
    sound("tap");
    join(name.trim(), passphrase || null);
  };
  useLayoutEffect(() => (early?.isSubmitted ? submit() : undefined), []);
  const notice = useWatched(joiningNotice);
  const problem = lacksName
    ? t("page-name-needed")
    : refusal
      ? explain(refusal)
      : joining && notice;

  return (
    <div class="join stack">
      <label for="name">{t("page-name")}</label>
      <div class="join-name">
        <span key={name.trim()} class="join-face">
          <Avatar name={name.trim()} colour={colours.accent} />
        </span>
        <TextField
          id="name"
          ref={nameField}
          value={name}
          maxLength={NAME_LENGTH}
          enterKeyHint="go"
          autocapitalize="words"
          exact
          onChange={(typed) => {
            setName(typed);
            setLacksName(false);
          }}
          onEnter={submit}
        />
      </div>
      {asksPassphrase && (
        <>
          <label for="passphrase">{t("room-passphrase")}</label>
          <TextField
            id="passphrase"
            ref={passphraseField}
            value={passphrase}
            enterKeyHint="go"
            autocapitalize="none"
            exact
            onChange={setPassphrase}
            onEnter={submit}
          />
        </>
      )}
      {problem && (
        <p class={refusal === "PassphraseNeeded" ? "problem mild" : "problem shake"} role="alert">
          <Icon name={isAboutPassphrase(refusal) || refusal === "Locked" ? "lock" : "warning"} />
          {problem}
        </p>
      )}
      <button class="button primary big" aria-disabled={joining} onClick={submit}>
        {joining ? t("page-joining") : t("page-join")}
        {joining && <Busy />}
      </button>
    </div>
  );
}
