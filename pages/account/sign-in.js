// Where an adult signs in, makes an account, or sets a forgotten password. `?next=` says where to go after.

import catPicture from "../art/cat.svg";
import { api, Problem } from "../core/api.js";
import { deviceName } from "../core/device.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { deviceChild, deviceGuest, updatePlayer } from "../core/sessions.js";
import { Check, Field, Form } from "../ui/form.js";
import { OperatorLinks } from "../ui/operator-links.js";
import { Page } from "../ui/page.js";
import { SignInWithProvider } from "../ui/provider-buttons.js";
import { enterAccount } from "./entering.js";
import { EmailField, NewPasswordField, UsernameField } from "./fields.js";
import { Reset } from "./reset.js";

/** @typedef {{ enter: (session: Schema<"Session">) => Promise<void> }} Entrance */

/** @param {PageProps} props */
export default function SignInPage({ query }) {
  const next = query.get("next");
  const mode = ["new", "forgotten"].find((name) => query.has(name) && !(name === "new" && deviceChild()));

  /** @param {Record<string, string>} flags */
  const address = (flags) => `#/sign-in?${new URLSearchParams({ ...flags, ...(next && { next }) })}`;

  /** @param {Schema<"Session">} session */
  const enter = (session) => enterAccount(session, next);

  if (mode === "forgotten") {
    return html`
      <${Page} title=${t("Forgotten password")} back=${address({}).slice(1)} width="narrow">
        <div class="panel stack"><${Reset} enter=${enter} /></div>
      <//>`;
  }
  return html`
    <${Page} title=${t("Teachers and parents")} back="/" width="narrow">
      <div class="panel stack">
        <nav class="tabs">
          <a href=${address({})} aria-current=${mode ? undefined : "page"}>
            ${t("I have an account")}
          </a>
          ${!deviceChild() && html`<a href=${address({ new: "1" })} aria-current=${mode && "page"}>${t("I am new here")}</a>`}
        </nav>
        <${SignInWithProvider} next=${next} signingUp=${!!mode} />
        <${mode ? SignUp : SignIn} enter=${enter} />
        ${!mode && html`<a href=${address({ forgotten: "1" })}>${t("Forgotten your password?")}</a>`}
      </div>
      <p class="note">
        <img src=${catPicture} alt="" width="44" height="40" />
        <span>
          ${t("Are you a pupil?")} <a href="#/class">${t("Go to your class")}</a>
        </span>
      </p>
      <${OperatorLinks} />
    <//>`;
}

/** @param {Entrance} props */
function SignIn({ enter }) {
  /** @param {Schema<"SignIn">} body */
  const submit = async (body) =>
    enter(await api.post("/tokens", { body: { ...body, device_name: deviceName() } }));
  return html`
    <${Form} submit=${t("Sign in")} onSubmit=${submit}>
      <${UsernameField} />
      <${Field} label=${t("Password")} name="password" type="password" required
        autocomplete="current-password" />
    <//>`;
}

/** @param {Entrance} props */
function SignUp({ enter }) {
  const guest = deviceGuest();

  /** @param {Record<string, string>} values */
  async function submit({ keep, ...body }) {
    await enter(
      (keep === "yes" && guest && (await promote(guest, body))) ||
        (await api.post("/players", { body: { ...body, device_name: deviceName() } })),
    );
  }

  return html`
    <${Form} submit=${t("Create account")} onSubmit=${submit}>
      <${UsernameField} minlength="3" hint=${t("Letters and digits, with no spaces.")} />
      <${NewPasswordField} label=${t("Password")} />
      <${Field} label=${t("Your name (optional)")} name="display_name" maxlength="60"
        autocomplete="name" />
      <${EmailField} />
      ${guest && html`<${WhoPlayed} />`}
    <//>`;
}

/**
 * Asks a new account's owner whether the guest's games are theirs. Nothing is ticked at first, since a
 * child's games that become an adult's cannot be given back.
 */
export function WhoPlayed() {
  const answers = [
    ["yes", t("I did: keep my games and decks")],
    ["no", t("My child, or someone else")],
  ];
  return html`
    <fieldset>
      <legend>${t("Who has played on this device?")}</legend>
      ${answers.map(([value, label]) => html`<${Check} type="radio" name="keep" required value=${value} label=${label} />`)}
    </fieldset>`;
}

/**
 * Makes a guest an account, history and all. Gives nothing if the server no longer knows the guest.
 * @param {Schema<"Session">} guest
 * @param {Record<string, string>} values
 */
async function promote(guest, { username, password, display_name, email }) {
  try {
    // The name goes first, so that a refusal of it leaves the guest a guest.
    if (display_name) await api.patch("/me", { as: guest, body: { display_name } });
    const body = { username, password, email, device_name: deviceName() };
    const profile = await api.put("/me/credentials", { as: guest, body });
    updatePlayer(profile);
    const { id, type, alias } = profile;
    return { ...guest, player: { id, type, alias, display_name: profile.display_name } };
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return undefined;
    throw error;
  }
}
