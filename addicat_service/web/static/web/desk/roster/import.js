// The way from a class list to pupils: choose it, check and correct its preview, import it.

/** @import { Arguments, Schema } from "../../core/types" */

import { useEffect, useState } from "preact/hooks";
import { api, Problem } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useWordedLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { ActionButton, Check } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { countPupils } from "../lists.js";
import { Columns, Unreadable } from "./columns.js";
import { RowErrors } from "./errors.js";
import { PupilRows, Summary } from "./preview.js";
import { RosterSource } from "./source.js";

/**
 * @typedef {NonNullable<Arguments<"post", "/schools/{school_id}/roster">["query"]>} Corrections
 * @typedef {{ schoolId: string, home?: Schema<"SchoolClass"> }} Place `home` takes rows that name no class.
 */

/** @param {Place} place */
export function RosterImport(place) {
  const [list, setList] = useState(/** @type {Blob | undefined} */ (undefined));
  const [pasted, setPasted] = useState("");
  return list
    ? html`<${Review} ...${place} list=${list} onBack=${() => setList(undefined)} />`
    : html`<${RosterSource} pasted=${pasted} onPaste=${setPasted} onList=${setList} />`;
}

/** @param {Place & { list: Blob, onBack: () => void }} props */
function Review({ schoolId, home, list, onBack }) {
  const [corrections, setCorrections] = useState(/** @type {Corrections} */ ({}));

  /** @param {Corrections} query */
  const send = (query) =>
    api.post("/schools/{school_id}/roster", {
      school_id: schoolId,
      query: { class_id: home?.id, ...query },
      body: list,
    });
  const load = useWordedLoad(async () => ({
    shown: corrections,
    roster: await send({ ...corrections, dry_run: true }),
  }));
  // A reload keeps the last preview on screen, and the focus where it was.
  useEffect(() => {
    if (Object.keys(corrections).length > 0) load.reload();
  }, [corrections]);
  const roster = load.data?.roster;

  /** @param {Corrections} change */
  function correct(change) {
    // Settled rows depend on the names and classes, so any other correction asks again.
    setCorrections({ ...corrections, settle: undefined, ...change });
  }

  /** @param {Schema<"Roster">} roster */
  async function swap({ columns, pupils }) {
    if (columns.first_name) {
      return correct({ first_name_column: columns.last_name, last_name_column: columns.first_name });
    }
    // The reply does not say which order was assumed, so one is tried.
    const name_order = "last_first";
    const tried = await send({ ...corrections, settle: undefined, name_order, dry_run: true });
    const same = tried.pupils.every((pupil, index) => pupil.first_name === pupils[index]?.first_name);
    return correct({ name_order: same ? "first_last" : name_order });
  }

  async function apply() {
    const { pupils } = await send(corrections).catch((error) => {
      if (error instanceof Problem && error.code === "roster_has_errors") load.reload();
      throw error;
    });
    const here = home && pupils.every(({ class_names }) => class_names.includes(home.name));
    go(here ? `/classes/${home.id}?imported=${Date.now()}` : "/desk");
  }

  const ready = roster?.errors.length === 0 && load.data?.shown === corrections;
  const ignoresClasses = corrections.class_name_column === "0";
  return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${t("Check the list", "Vérifiez la liste")}</h2>
        <button type="button" class="quiet" onClick=${onBack}>
          <${Icon} name="back" />${t("Change the list", "Changer de liste")}
        </button>
      </div>
      ${load.problem && html`<${Unreadable} problem=${load.problem} correct=${correct} />`}
      ${!roster && !load.problem && html`<p class="loading" role="status">${t("Reading…", "Lecture…")}</p>`}
      ${
        roster &&
        html`
          <${Summary} roster=${roster} />
          ${
            home &&
            (roster.columns.class_name || ignoresClasses) &&
            html`
              <${Check} label=${t(`Put everyone in ${home.name}`, `Mettre tout le monde dans ${home.name}`)}
                checked=${ignoresClasses}
                onChange=${() => correct({ class_name_column: ignoresClasses ? undefined : "0" })} />`
          }
          <${RowErrors} errors=${roster.errors} corrections=${corrections} correct=${correct} />
          <div class="row">
            <${ActionButton} class="primary" action=${apply} disabled=${!ready}>
              <${Icon} name="check" />${t("Import", "Importer")} ${countPupils(roster.pupils.length)}
            <//>
            ${
              (roster.columns.full_name || roster.columns.last_name) &&
              html`
                <${ActionButton} action=${() => swap(roster)}>
                  <${Icon} name="again" />${t("Swap first and last names", "Inverser prénoms et noms")}
                <//>`
            }
          </div>
          <${Columns} roster=${roster} correct=${correct} />
          <${PupilRows} pupils=${roster.pupils} />`
      }
    </section>`;
}
