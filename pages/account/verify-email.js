// Asks an account to verify its address, without which it gets no code for a forgotten password.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { useServer } from "../core/server.js";
import { ActionButton, Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

export function VerifyEmail() {
  const mails = useServer().data?.features.includes("reset_mail");
  const { email, email_verified } =
    useLoad(async () => (mails ? api.get("/me") : undefined), [mails]).data ?? {};
  const [step, setStep] = useState("ask");
  if (!email || email_verified) return null;
  if (step === "verified") {
    return html`<p class="note" role="status"><${Icon} name="check" />${t("Your address is verified.")}</p>`;
  }

  const send = () => api.post("/me/email/code").then(() => setStep("sent"));
  /** @param {Schema<"EmailCode">} body */
  const verify = (body) => api.post("/me/email/verify", { body }).then(() => setStep("verified"));

  return html`
    <section class="panel stack">
      <h2>${t("Verify your e-mail address")}</h2>
      <p class="list-wraps" role="status">
        ${
          step === "sent"
            ? t("A code is on its way to {email}.", { email })
            : t(
                "Until you do, {email} cannot help you if you forget your password. If it is not your address, change it under My account.",
                { email },
              )
        }
      </p>
      <div class="row">
        <${ActionButton} action=${send}>${t("Send me a code")}<//>
        ${step === "ask" && html`<button type="button" class="quiet" onClick=${() => setStep("code")}>${t("I have a code")}</button>`}
      </div>
      ${
        step !== "ask" &&
        html`<${Form} submit=${t("Verify")} onSubmit=${verify}>
          <${Field} label=${t("Code")} name="code" required autocomplete="one-time-code" />
        <//>`
      }
    </section>`;
}
