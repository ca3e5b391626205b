// The forms that make a school with its first class, join a school, and add a class.

import { useRef } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { go } from "../../core/router.js";
import { Field, Form } from "../../ui/form.js";
import { NameField, TargetField, TimeZoneField, targetOf } from "../fields.js";

export function NewSchool() {
  // If the class fails, a second try must not make a second school.
  const school = useRef(/** @type {Schema<"School"> | undefined} */ (undefined));

  /** @param {Record<string, string>} values */
  async function submit({ name, time_zone, class_name, totals_up_to }) {
    school.current ??= await api.post("/schools", { body: { name, time_zone } });
    await makeClass(school.current.id, class_name, totals_up_to);
  }

  return html`
    <${Form} submit=${t("Next: the class list")} onSubmit=${submit}>
      <${NameField} label=${t("School’s name")} />
      <${ClassNameField} name="class_name" />
      <${TargetField} />
      <${TimeZoneField} />
    <//>`;
}

/** @param {{ schoolId: string }} props */
export function NewClass({ schoolId }) {
  /** @param {Record<string, string>} values */
  const submit = ({ name, totals_up_to }) => makeClass(schoolId, name, totals_up_to);
  return html`
    <${Form} submit=${t("Next: the class list")} onSubmit=${submit}>
      <${ClassNameField} />
      <${TargetField} />
    <//>`;
}

/** @param {{ code?: string }} props */
export function JoinSchool({ code }) {
  /** @param {Record<string, string>} values */
  async function submit(values) {
    const code = /invitation=([\w-]+)/.exec(values.code)?.[1] ?? values.code;
    await api.post("/schools/join", { body: { code } });
    // Going to the same address would draw nothing new.
    go(`/desk?joined=${Date.now()}`, { replace: true });
  }

  return html`
    <${Form} submit=${t("Join the school")} onSubmit=${submit}>
      <${Field} label=${t("Invitation’s code or link")} name="code" required
        autocomplete="off" defaultValue=${code} />
    <//>`;
}

/** @param {Record<string, unknown>} props */
function ClassNameField(props) {
  return html`
    <${NameField} label=${t("Class’s name")} hint=${t("Such as Year 2")}
      ...${props} />`;
}

/** @param {string} school_id @param {string} name @param {string} target */
async function makeClass(school_id, name, target) {
  const body = { name, totals_up_to: targetOf(target) };
  const { id } = await api.post("/schools/{school_id}/classes", { school_id, body });
  go(`/classes/${id}`);
}
