import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { useApp } from "../app/context.js";
import { MenuButton } from "../session/game-menu.js";
import { Dialog } from "../ui/dialog.js";
import { makeLink, type Sharing } from "./make-link.js";

/** Some chats take no longer message. */
const SHORT_ENOUGH = 2000;

export interface ShareDialogProps extends Sharing {
  /** The game's page, from this one; by default, this one. */
  readonly page?: string;
  readonly onClose: () => void;
}

/** Makes a link, to copy or to send. Given a `replay`, it offers that as a challenge, or the level alone. */
export function ShareDialog({ page, onClose, ...sharing }: ShareDialogProps): JSX.Element {
  const app = useApp();
  const t = app.words();
  const group = useId();
  const [withRun, setWithRun] = useState(sharing.replay !== undefined);
  const [made, setMade] = useState<URL | Error>();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    let isWanted = true;
    setMade(undefined);
    setCopied(false);
    makeLink({ ...sharing, replay: withRun ? sharing.replay : undefined })
      .then((fragment) => new URL(`${page ?? location.pathname}#${fragment}`, location.href))
      .catch((error: Error) => error)
      .then((result) => isWanted && setMade(result));
    return () => {
      isWanted = false;
    };
  }, [withRun]);
  const link = made instanceof URL ? made : undefined;
  const field = `${group}-link`;
  function copy(): void {
    const input = document.getElementById(field) as HTMLInputElement;
    // Where the page may not write to the clipboard, the link is left ready for the player's own Copy.
    input.select();
    navigator.clipboard?.writeText(input.value).then(() => setCopied(true), input.focus.bind(input));
  }
  // It is refused when the player closes the sheet.
  const send = (): void => void navigator.share({ title: sharing.title, url: link?.href }).catch(() => {});
  const choice = (run: boolean, label: string, about: string): JSX.Element => (
    <label class="share-choice">
      <input type="radio" name={group} checked={withRun === run} onChange={() => setWithRun(run)} />
      <span>
        <b>{label}</b> <small>{about}</small>
      </span>
    </label>
  );
  return (
    <Dialog title={t.share} class="share" onClose={onClose}>
      {sharing.replay && choice(true, t.shareRun, t.shareRunAbout)}
      {sharing.replay && choice(false, t.shareLevel, t.shareLevelAbout)}
      {made instanceof Error ? (
        <>
          <p role="alert">{withRun ? t.runTooLarge : t.levelTooLarge}</p>
          <p class="cause">{made.message}</p>
        </>
      ) : (
        <>
          <input
            id={field}
            readOnly
            aria-label={t.linkField}
            value={link?.href ?? ""}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <MenuButton glyph="copy" label={copied ? t.copied : t.copyLink} primary onClick={() => link && copy()} />
          {"share" in navigator && <MenuButton glyph="share" label={t.send} onClick={() => link && send()} />}
          <p class="cause">
            {t.linkHoldsAll} {link && /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(link.hostname) && t.linkIsLocal}{" "}
            {link && link.href.length > SHORT_ENOUGH && t.linkIsLong(app.languages.formatNumber(link.href.length))}
          </p>
        </>
      )}
    </Dialog>
  );
}
