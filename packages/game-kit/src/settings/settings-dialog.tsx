import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import { Dialog } from "../ui/dialog.js";
import { BackupSettings } from "./backup-settings.js";
import { KeySettings } from "./key-settings.js";
import type { Keys } from "./keys.js";
import { nameOfLanguage } from "./languages.js";

interface SettingsDialogProps {
  readonly keys?: Keys;
  /** Opening a backup reloads the page. This is awaited just before, to store any work that is only in memory. */
  readonly beforeReload?: () => Promise<unknown>;
  readonly onClose: () => void;
}

export function SettingsDialog({ keys, beforeReload, onClose }: SettingsDialogProps): JSX.Element {
  const { settings, languages, words, isTestPlay } = useApp();
  const t = words();
  const toggle = (name: "muted" | "reducedMotion", label: string, checked: boolean): JSX.Element => (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => settings.change({ [name]: currentTarget.checked })}
      />
    </label>
  );
  return (
    <Dialog title={t.settings} onClose={onClose}>
      {languages.tags.length > 1 && (
        <label class="setting">
          {t.language}
          <select
            value={languages.current.value}
            onChange={({ currentTarget }) => settings.change({ language: currentTarget.value })}
          >
            {languages.tags.map((tag) => (
              <option key={tag} value={tag} lang={tag}>
                {nameOfLanguage(tag)}
              </option>
            ))}
          </select>
        </label>
      )}
      {(["music", "effects"] as const).map((bus) => (
        <label key={bus} class="setting">
          {t[bus]}
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={settings.current.value[bus]}
            onInput={({ currentTarget }) => settings.change({ [bus]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {toggle("muted", t.mute, settings.current.value.muted)}
      {toggle("reducedMotion", t.reducedMotion, settings.reducedMotion.value)}
      {keys && <KeySettings keys={keys} />}
      {!isTestPlay && <BackupSettings beforeReload={beforeReload} />}
    </Dialog>
  );
}
