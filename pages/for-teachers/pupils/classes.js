// The classes that a pupil is in, and moving between them.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { go } from "../../core/router.js";
import { ConfirmButton, DialogButton } from "../../ui/dialog.js";
import { Check, Form } from "../../ui/form.js";
import { Select } from "../fields.js";

/** @param {{ pupil: Schema<"Pupil">, classes: Schema<"SchoolClass">[], back: string, reload: () => unknown }} props */
export function PupilClasses({ pupil, classes, back, reload }) {
  const own = classes.filter(({ id }) => pupil.class_ids.includes(id));
  const live = own.filter(({ archived }) => !archived);
  const others = classes.filter((one) => !one.archived && !own.includes(one));

  /** @param {string} class_id */
  const withdraw = (class_id) =>
    api.delete("/classes/{class_id}/pupils/{pupil_id}", { class_id, pupil_id: pupil.id });

  /** @param {string} classId */
  async function remove(classId) {
    await withdraw(classId);
    // A teacher may not see a pupil who has left their last live class for a colleague's.
    if (live.length === 1 && live[0].id === classId) go(back, { replace: true });
    else await reload();
  }

  /** @param {() => void} close */
  function moving(close) {
    /** @param {Record<string, string>} values */
    async function submit({ class_id, stay }) {
      await api.put("/classes/{class_id}/pupils/{pupil_id}", { class_id, pupil_id: pupil.id });
      if (!stay) for (const { id } of live) await withdraw(id);
      close();
      await reload();
    }
    const names = live.map(({ name }) => name).join(", ");
    return html`
      <${Form} submit=${t("Move")} onSubmit=${submit}>
        <${Select} label=${tc("the class that a pupil moves to", "To")} name="class_id" options=${others.map(({ id, name }) => [id, name])} />
        ${names && html`<${Check} name="stay" label=${t("Also stay in {names}", { names })} />`}
      <//>`;
  }

  const move = t("Move to another class");
  const warning = t(
    "The pupil’s history is kept. A pupil in no class cannot sign in, and is erased after the school’s retention time.",
  );
  return html`
    <section class="panel stack">
      <h2>${t("Classes")}</h2>
      <ul class="teacher-lines">
        ${own.map(({ id, name, archived }) => {
          const title = t("Remove from {name}", { name });
          return html`
            <li key=${id}>
              <a href="#/classes/${id}">${archived ? t("{name} (archived)", { name }) : name}</a>
              <${ConfirmButton} class="quiet" aria-label=${title} title=${title} warning=${warning}
                confirm=${t("Remove")} action=${() => remove(id)}>${t("Remove")}<//>
            </li>`;
        })}
      </ul>
      ${own.length === 0 && html`<p class="soft">${t("None.")}</p>`}
      ${others.length > 0 && html`<div><${DialogButton} title=${move} draw=${moving}>${move}<//></div>`}
    </section>`;
}
