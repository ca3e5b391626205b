// The page that shows or edits one deck. `/decks/new` starts an empty one, or with `?copy=ID`, a copy.

/** @import { Belongings } from "../core/belongings.js" */

import { useState } from "preact/hooks";
import { api, refusal } from "../core/api.js";
import { belongings } from "../core/belongings.js";
import { changes } from "../core/changes.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { cardCount } from "../core/names.js";
import { go } from "../core/router.js";
import { useMe } from "../core/sessions.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Choices, Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";
import { forPlayers } from "../ui/who-are-you.js";
import { missingSums } from "./labels.js";
import { mayEdit, Tray, Uses } from "./parts.js";
import { Picker } from "./picker.js";
import { checkRecipe, RecipeForm, sameRecipe, TypedList, withTyped } from "./sources.js";

/** @typedef {{ name: string, cards: string[] }} Contents */
/**
 * What was edited. `typed` is a list that has not been added yet, `recipe` is one that is to replace the cards,
 * and `base` is the `stamp` of the deck before the edits.
 * @typedef {Partial<Contents> & { typed?: string, recipe?: Schema<"NewRecipe">, base?: string }} Draft
 */

/** Unsaved work, by player and deck, so that leaving the page loses nothing. */
const drafts = /** @type {Belongings<Draft>} */ (belongings("deck-drafts"));

export default forPlayers(() => t("Deck"), OneDeck);

/** @param {PageProps} props */
function OneDeck({ params, query }) {
  const me = useMe();
  const isNew = params.id === "new";
  const deck_id = isNew ? query.get("copy") : params.id;
  const loaded = useWordedLoad(async () => (deck_id ? api.get("/decks/{deck_id}", { deck_id }) : null));
  const saved = isNew ? undefined : loaded.data;

  /** @param {Schema<"Deck"> | null} deck */
  function draw(deck) {
    if (!mayEdit(me) || saved?.built_in) {
      return deck
        ? html`<${Finished} deck=${deck} />`
        : html`<p class="note">${t("Ask a grown-up to make a deck.")}</p>`;
    }
    const name = saved?.name ?? (deck ? t("Copy of {name}", { name: deck.name }).slice(0, 100) : "");
    const start = { name, cards: deck?.cards.map((card) => card.label) ?? [] };
    return html`<${Editor} draftKey="${me?.id} ${params.id} ${deck_id}" start=${start} saved=${saved} reload=${loaded.reload} />`;
  }

  return html`
    <${Page} title=${saved?.name ?? (isNew ? t("New deck") : t("Deck"))} back="/decks"
      width="wide" actions=${saved && mayEdit(me) && html`<${Actions} deck=${saved} />`}>
      ${whenLoaded(loaded, draw)}
    <//>`;
}

/** @param {{ deck: Schema<"Deck"> }} props */
function Actions({ deck }) {
  async function remove() {
    await api.delete("/decks/{deck_id}", { deck_id: deck.id });
    drafts.set(Object.fromEntries(Object.entries(drafts.get()).filter(([key]) => !key.endsWith(deck.id))));
    go("/decks", { replace: true });
  }

  return html`
    <a class="button" href="#/decks/new?copy=${deck.id}"><${Icon} name="cards" />${t("Make a copy")}</a>
    ${
      !deck.built_in &&
      html`<${ConfirmButton} class="danger" title=${t("Delete this deck?")} action=${remove}
        warning=${t("Its games and their replays are kept.")}
        confirm=${t("Delete the deck")}><${Icon} name="trash" />${t("Delete")}<//>`
    }`;
}

/** @param {{ deck: Schema<"Deck"> }} props A deck that this player cannot change. */
function Finished({ deck }) {
  return html`
    <div class="deck-editor">
      <section class="panel stack">
        <h2>${cardCount(deck.cards.length)}</h2>
        <${Tray} cards=${deck.cards.map((card) => card.label)} />
      </section>
      <div class="panel"><${Uses} deck=${deck} /></div>
    </div>`;
}

/** @param {{ draftKey: string, start: Contents, saved?: Schema<"Deck">, reload: () => Promise<void> }} props */
function Editor({ draftKey, start, saved, reload }) {
  const [way, setWay] = useState("pick");
  const draft = drafts.useValue()[draftKey];
  const { name, cards, typed = "", recipe } = { ...start, ...draft };
  const missing = missingSums(cards);
  const outdated = saved && draft?.base && draft.base !== stamp(saved);

  /** @param {Draft} [next] */
  const setDraft = (next) => drafts.set({ ...drafts.get(), [draftKey]: next });
  /** @param {Draft} change */
  const edit = (change) => setDraft({ base: saved && stamp(saved), ...draft, ...change });
  /** @param {string[]} cards */
  const setCards = (cards) => edit({ cards, recipe: undefined });
  /** @param {string} typed */
  const setTyped = (typed) => edit({ typed, recipe: undefined });
  const addTyped = () => edit({ cards: withTyped(cards, typed), typed: "", recipe: undefined });
  /** @param {Schema<"NewRecipe">} ticked */
  const setRecipe = (ticked) => edit({ recipe: sameRecipe(ticked, saved?.recipe) ? undefined : ticked });
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const rename = (event) => edit({ name: event.currentTarget.value });
  /** @param {string} label */
  const removeOne = (label) => setCards(cards.filter((_, index) => index !== cards.lastIndexOf(label)));

  /** @param {Omit<Schema<"NewDeck">, "name">} contents */
  async function save(contents) {
    if (contents.cards && contents.cards.length < 2) {
      throw refusal(t("A deck needs at least 2 cards."));
    }
    if (contents.recipe) checkRecipe(contents.recipe);
    const named = { name: name.trim() || t("My deck") };
    if (saved) {
      const deck_id = saved.id;
      if (stamp(await api.get("/decks/{deck_id}", { deck_id })) !== stamp(saved)) {
        edit({});
        await reload();
        throw refusal(t("Nothing was saved. Check the deck, and save again."));
      }
      await api.patch("/decks/{deck_id}", { deck_id, body: { ...changes(saved, named), ...contents } });
      await reload();
    } else {
      go(`/decks/${(await api.post("/decks", { body: { ...named, ...contents } })).id}`, { replace: true });
    }
    setDraft(undefined);
  }

  function saveDraft() {
    if (recipe) return save({ recipe });
    const all = withTyped(cards, typed);
    // Sending the same cards again would part a deck from its recipe.
    return save(saved && String(all) === String(start.cards) ? {} : { cards: all });
  }

  const pending = recipe
    ? t(
        "Saving replaces these cards with the recipe that you ticked. Picking or typing a card drops the recipe.",
      )
    : typed.trim() && t("Saving also adds the cards that you typed.");
  const ways = [
    ["pick", t("Pick")],
    ["type", t("Type or paste")],
    ["recipe", t("Recipe")],
  ];
  return html`
    <div class="deck-editor">
      <section class="panel stack">
        <${Choices} label=${t("Add cards")} value=${way} onChange=${setWay} choices=${ways} />
        ${way === "pick" && html`<${Picker} cards=${cards} onChange=${setCards} />`}
        ${way === "type" && html`<${TypedList} text=${typed} onChange=${setTyped} onAdd=${addTyped} />`}
        ${
          way === "recipe" &&
          html`<${RecipeForm} recipe=${recipe ?? saved?.recipe} onChange=${setRecipe}
            onUse=${(/** @type {Schema<"NewRecipe">} */ recipe) => save({ recipe })} />`
        }
      </section>
      <div class="stack">
        <section class="panel stack">
          ${outdated && html`<p class="note bad list-wraps" role="alert">${changedElsewhere(saved)}</p>`}
          <${Form} submit=${t("Save deck")} onSubmit=${saveDraft}>
            <${Field} label=${t("Deck name")} name="name" maxlength="100" value=${name}
              placeholder=${t("My deck")}
              onInput=${rename} />
          <//>
          ${
            saved && !draft
              ? html`<${Uses} deck=${saved} />`
              : html`<p class="soft">${t("Not saved yet. Save to see which games it can serve.")}</p>`
          }
        </section>
        <section class="panel stack">
          <div class="row apart">
            <h2 aria-live="polite">${cardCount(cards.length)}</h2>
            ${
              draft &&
              html`<button type="button" class="quiet" onClick=${() => setDraft(undefined)}>
              <${Icon} name="again" />${t("Undo changes")}
            </button>`
            }
          </div>
          ${pending && html`<p class="note">${pending}</p>`}
          ${
            missing.length > 0 &&
            html`<button type="button" onClick=${() => setCards([...cards, ...missing])}>
              <${Icon} name="plus" />${t("Add the missing sum cards")}
            </button>`
          }
          ${
            cards.length > 0 &&
            html`<${Tray} cards=${cards} onRemove=${removeOne} /><small>${t("Press a card to take one out.")}</small>`
          }
        </section>
      </div>
    </div>`;
}

/** A text that changes whenever the deck's name or cards do. @param {Schema<"Deck">} deck */
function stamp({ name, cards }) {
  return JSON.stringify([name, ...cards.map(({ label }) => label)]);
}

/** @param {Schema<"Deck">} deck */
function changedElsewhere({ name, cards }) {
  return tn(
    "This deck was changed elsewhere, and is now “{name}”, with {count} card. Saving puts your changes over that, and “Undo changes” shows it.",
    "This deck was changed elsewhere, and is now “{name}”, with {count} cards. Saving puts your changes over that, and “Undo changes” shows it.",
    cards.length,
    { name },
  );
}
