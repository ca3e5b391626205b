// Setting a forgotten password, with a code that comes by e-mail or from the operator.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { deviceName } from "../core/device.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Field, Form } from "../ui/form.js";
import { NewPasswordField } from "./fields.js";

const ADDRESS = /^[\w.+'-]+@([\p{L}\d-]+\.)+\p{L}{2,}$/u;

/** @param {{ enter: (session: Schema<"Session">) => Promise<void> }} props */
export function Reset({ enter }) {
  const [step, setStep] = useState("ask");

  /** @param {Record<string, string>} values */
  async function ask({ username }) {
    const typed = username.trim();
    // A username may look like an address, so what does is sent as both.
    await api.post("/password-resets", {
      body: { username: typed, ...(ADDRESS.test(typed) && { email: typed }) },
    });
    setStep("asked");
  }

  /** @param {Schema<"NewPassword">} body */
  const confirm = async (body) =>
    enter(await api.post("/password-resets/confirm", { body: { ...body, device_name: deviceName() } }));

  if (step === "ask") {
    return html`
      <${Form} key="ask" submit=${t("Send me a code")} onSubmit=${ask}>
        <${Field} label=${t("Username or e-mail address")} name="username" required
          maxlength="150" autocomplete="username" autocapitalize="none" spellcheck=${false} />
      <//>
      <button type="button" class="quiet" onClick=${() => setStep("code")}>${t("I have a code")}</button>`;
  }
  const sent = t(
    "If the account has a verified e-mail address, your username and a code are on their way. If you never verified yours, or nothing comes, ask whoever runs this server for a code.",
  );
  return html`
    ${step === "asked" && html`<p class="note" role="status">${sent}</p>`}
    <${Form} key="confirm" submit=${t("Set password")} onSubmit=${confirm}>
      <${Field} label=${t("Code")} name="code" required autocomplete="one-time-code" />
      <${NewPasswordField} />
      <p class="soft">${t("This also signs out your other devices and unlinks accounts such as Google’s. Following a pupil then needs a new letter, and the invitations, letters and keys that you made stop working.")}</p>
    <//>`;
}
