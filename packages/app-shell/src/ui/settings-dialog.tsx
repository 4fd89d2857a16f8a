import type { JSX } from "preact";
import { type Language, language } from "../language.js";
import { changeSettings, reducedMotion, settings } from "../settings.js";
import { words } from "../words.js";
import { Dialog } from "./dialog.js";
import { KeySettings, type KeyTable } from "./key-settings.js";

export function SettingsDialog({ keys, onClose }: { keys?: KeyTable; onClose: () => void }): JSX.Element {
  const t = words();
  const toggle = (name: "muted" | "reducedMotion", label: string, checked: boolean): JSX.Element => (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
      />
    </label>
  );
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <label class="setting">
        {t.language}
        <select
          value={language.value}
          onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value as Language })}
        >
          <option value="en" lang="en">
            English
          </option>
          <option value="fr" lang="fr">
            Français
          </option>
        </select>
      </label>
      {(["music", "effects"] as const).map((bus) => (
        <label key={bus} class="setting">
          {t[bus]}
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={settings.value[bus]}
            onInput={({ currentTarget }) => changeSettings({ [bus]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {toggle("muted", t.mute, settings.value.muted)}
      {toggle("reducedMotion", t.reducedMotion, reducedMotion.value)}
      {keys && <KeySettings table={keys} />}
    </Dialog>
  );
}
