// The forms that fill a deck from a typed or pasted list, or from a recipe.

import { refusal } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { FAMILIES, LISTS } from "../core/lists.js";
import { familyName } from "../core/names.js";
import { Check, Field, Form } from "../ui/form.js";
import { MAX_CARDS, readList } from "./labels.js";

/**
 * The cards with those of a typed list added. It refuses a list that cannot be read, or that is too long.
 * @param {string[]} cards
 * @param {string} text
 */
export function withTyped(cards, text) {
  const read = readList(text);
  if (read.unread.length > 0) {
    const words = read.unread.slice(0, 5).map((word) => word.slice(0, 20));
    throw refusal(
      t("Not a card: {words}. An addition has two numbers from 0 to 100, and a sum is from 0 to 200.", {
        words: words.join(", "),
      }),
    );
  }
  if (cards.length + read.cards.length > MAX_CARDS) {
    throw refusal(tn("A deck holds {count} card at most.", "A deck holds {count} cards at most.", MAX_CARDS));
  }
  return [...cards, ...read.cards];
}

/** @param {{ text: string, onChange: (text: string) => void, onAdd: () => void }} props */
export function TypedList({ text, onChange, onAdd }) {
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const typed = (event) => onChange(event.currentTarget.value);
  const hint = t("Such as 3+4, 7, 25+25. For three copies, write 3+4 x3.");
  return html`
    <${Form} submit=${t("Add these cards")} onSubmit=${onAdd}>
      <${Field} as="textarea" name="list" rows="6" required label=${t("Cards to add")} hint=${hint}
        value=${text} onInput=${typed} />
    <//>`;
}

/** @typedef {Schema<"NewRecipe">} Recipe */

/**
 * Refuses a recipe whose highest total is out of range, naming that field, which may be out of sight.
 * @param {Recipe} recipe
 */
export function checkRecipe({ max_total }) {
  const { min, max } = LISTS.totals;
  if (!max_total || (Number.isInteger(max_total) && min <= max_total && max_total <= max)) return;
  throw refusal(t("The recipe’s highest total must be a whole number from {min} to {max}.", { min, max }));
}

/**
 * Whether two recipes have the same ticks. A deck with no recipe has none.
 * @param {Recipe} one
 * @param {Recipe | Schema<"Recipe">} [other]
 */
export function sameRecipe(one, other) {
  const [first, second] = [one, other].map((recipe) =>
    String([...[...(recipe?.tables ?? []), ...(recipe?.families ?? [])].sort(), `to ${recipe?.max_total}`]),
  );
  return first === second;
}

/** @param {Record<string, unknown>} values The form's. @returns {Recipe} */
function recipeOf(values) {
  return {
    tables: LISTS.tables.filter((table) => values[`table-${table}`]),
    families: FAMILIES.filter((family) => values[family]),
    max_total: Number(values.max_total) || undefined,
  };
}

/** @param {{ recipe?: Recipe, onChange: (recipe: Recipe) => void, onUse: (recipe: Recipe) => Promise<void> }} props */
export function RecipeForm({ recipe, onChange, onUse }) {
  /** @param {Record<string, string>} values */
  const use = (values) => onUse(recipeOf(values));
  /** @param {{ currentTarget: { form: HTMLFormElement } }} event */
  const ticked = (event) => onChange(recipeOf(Object.fromEntries(new FormData(event.currentTarget.form))));
  return html`
    <${Form} submit=${t("Save with these cards")} onSubmit=${use}>
      <p class="soft">
        ${t("A recipe replaces the deck's cards with the additions that you tick, and a sum card for each total. With nothing ticked, it takes them all.")}
      </p>
      <fieldset class="deck-ticks">
        <legend>${t("Fact families")}</legend>
        ${FAMILIES.map(
          (family) =>
            html`<${Check} name=${family} label=${familyName(family)} checked=${!!recipe?.families?.includes(family)}
              onChange=${ticked} />`,
        )}
      </fieldset>
      <fieldset class="deck-ticks">
        <legend>${t("Addition tables")}</legend>
        ${LISTS.tables.map(
          (table) => html`<${Check} name="table-${table}" label=${t("Table {table}", { table })}
            checked=${!!recipe?.tables?.includes(table)} onChange=${ticked} />`,
        )}
      </fieldset>
      <${Field} name="max_total" type="number" ...${LISTS.totals} value=${recipe?.max_total ?? ""} onInput=${ticked}
        label=${t("Highest total (optional)")} />
    <//>`;
}
