// The album of cats, and the next cat on the home page. A cat is in colour once earned, and until then is a
// shadow above a bar that fills.

import { useState } from "preact/hooks";
import { useSpeech } from "../calls/voice.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { familyName, labelFor } from "../core/names.js";
import { Icon } from "../ui/icon.js";
import { CATS, Cat } from "./cats.js";
import { totalOf } from "./figures.js";
import { RunOfDays } from "./run-of-days.js";
import { known } from "./states.js";

/** @typedef {Schema<"PlayerProgress">} Progress */

/** Every cat: what earns it, in words and as a sign, and how near it is. @param {Progress} progress */
function catsOf({ awards, days, facts, families }) {
  /** @param {string} code */
  function describe(code) {
    const count = Number(code.split("_")[1]);
    const family = families.find((each) => code === `family_${each.family}`);
    if (family) {
      const [first, second] = family.example_fact.split("+");
      const words = { family: familyName(family.family), first, second };
      return {
        name: t("{family}, like {first} plus {second}", words),
        sign: family.example_fact,
        share: known(family.states) / family.facts.length,
      };
    }
    if (code.startsWith("days")) {
      return {
        name: tn("Sums on {count} day", "Sums on {count} days", count),
        sign: html`<span class="play-paws"><i class="earned" />${count}</span>`,
        share: days.length / count,
      };
    }
    const within = facts.slice(0, 100).filter(({ fact }) => totalOf(fact) <= count);
    return {
      name: t("All the sums up to {count}", { count }),
      sign: html`<${Icon} name="trophy" />${count}`,
      share: within.filter(({ state }) => ["secure", "fluent"].includes(state)).length / within.length,
      target: count,
    };
  }
  return Object.keys(CATS).map((code) => ({
    code,
    earned: awards.some((award) => award.code === code),
    ...describe(code),
  }));
}

/** @param {{ cat: ReturnType<typeof catsOf>[number] }} props */
function Sticker({ cat: { code, earned, sign, share } }) {
  // A full bar under a shadow would look like a cat withheld.
  const width = `${Math.min(share, 0.9) * 100}%`;
  return html`
    <span class="album-sticker" data-code=${code} data-earned=${earned} aria-hidden="true">
      <${Cat} code=${code} /><b>${sign}</b>
      ${earned ? html`<${Icon} name="check" />` : html`<span class="album-bar"><i style=${{ width }} /></span>`}
    </span>`;
}

/** @param {{ progress: Progress, certificates?: string }} props An adult gets links to `certificates`. */
export function Album({ progress, certificates }) {
  const [told, setTold] = useState({ words: "" });
  useSpeech(certificates ? "" : told.words, told);
  const cats = catsOf(progress);
  return html`
    <section class="panel stack no-print">
      <h2>${t("Album of cats")}</h2>
      <div class="album">
        ${cats.map((cat) => {
          const words = cat.earned
            ? t("Earned: {name}", { name: cat.name })
            : t("Still to earn: {name}", { name: cat.name });
          return html`
            <button type="button" onClick=${() => setTold({ words })}>
              <${Sticker} cat=${cat} /><span class="unseen">${words}</span>
            </button>`;
        })}
      </div>
      <p class="soft">${told.words || t("Press a cat to find out what earns it.")}</p>
      <div class="row">
        ${cats.map(
          ({ earned, target }) =>
            certificates &&
            earned &&
            target &&
            html`<a class="button" href="#${certificates}/${target}">
              <${Icon} name="print" />${t("Certificate: totals up to {target}", { target })}
            </a>`,
        )}
      </div>
    </section>`;
}

/** The run of days and the nearest cat, as a link to the album. @param {{ as: Schema<"Session">, named: boolean }} props */
export function NextCat({ as, named }) {
  const { data: progress } = useLoad(() => api.get("/me/progress", { as }));
  // Its room is kept from the start, or the games below would move under a child's finger.
  if (!progress) return html`<span class="album-door" />`;
  const cats = catsOf(progress);
  const [next] = cats.filter(({ earned }) => !earned).sort((one, other) => other.share - one.share);
  const label = next ? t("Next cat") : t("Album of cats");
  return html`
    <a class="button album-door" href="#/progress?player=${as.player.id}">
      <${RunOfDays} progress=${progress} />
      <span><b>${named ? labelFor(label, [as]) : label}</b> <small>${next?.name}</small></span>
      <${Sticker} cat=${next ?? cats.at(-1)} />
    </a>`;
}
