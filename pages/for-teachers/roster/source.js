// Takes a class list, as a dropped or chosen file or as pasted names.

import { useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { Field, Form } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";

const MOST_BYTES = 10 * 2 ** 20;

/** @param {{ pasted: string, onPaste: (text: string) => void, onList: (list: Blob) => void }} props */
export function RosterSource({ pasted, onPaste, onList }) {
  const [over, setOver] = useState(false);
  const [fault, setFault] = useState("");

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    if (file.size === 0) return setFault(t("This file is empty."));
    if (file.size > MOST_BYTES) return setFault(t("This file is over 10 MB."));
    try {
      // A copy, so that what is imported is what was previewed, even if the file is saved again.
      onList(new Blob([await file.arrayBuffer()]));
    } catch {
      setFault(t("This file could not be opened."));
    }
  }

  /** @param {DragEvent} event */
  function dragged(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  const chosen = ({ currentTarget }) => take(currentTarget.files?.[0]);

  /** @param {{ names: string }} values */
  function submit({ names }) {
    onPaste(names);
    onList(new Blob([names]));
  }

  const kept = t("Only names and classes are kept. Birth dates and addresses are dropped.");
  const hint = t("One pupil a line, or cells copied from a spreadsheet.");
  return html`
    <div class="teacher-columns even" onDragOver=${dragged} onDragLeave=${dragged} onDrop=${dragged}>
      <section class="teacher-drop ${over ? "over" : ""}">
        <span class="teacher-disc"><${Icon} name="upload" /></span>
        <h2>${t("Drop your class list here")}</h2>
        <p translate=${false}>Excel, LibreOffice, CSV, OneRoster, Microsoft SDS, Apple School Manager, ONDE</p>
        <label class="button">
          ${t("Choose a file")}<input class="unseen" type="file" onChange=${chosen} />
        </label>
        ${fault && html`<p class="error" role="alert">${fault}</p>`}
        <small>${kept}</small>
      </section>
      <section class="panel">
        <${Form} submit=${t("Check the list")} onSubmit=${submit}>
          <${Field} as="textarea" label=${t("Or paste the names")} name="names" rows="8"
            required spellcheck=${false} hint=${hint} defaultValue=${pasted} />
        <//>
      </section>
    </div>`;
}
