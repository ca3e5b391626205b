// Blocking or reporting someone, one question at a time, with pictures and no typing.

import { useEffect, useRef, useState } from "preact/hooks";
import { Avatar } from "../boards/seat.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { useAction } from "../core/loading.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { ProblemNote } from "../ui/page.js";

/** @typedef {"what" | "sure" | "why" | "blocked" | "reported"} Step */

/**
 * @param {object} props
 * @param {Schema<"Player">} props.me
 * @param {string} props.gameId
 * @param {string} props.ours The player at the table in whose name a block is made: oneself, or one's child.
 * @param {Schema<"Seat">[]} props.others
 * @param {() => void} props.onBlocked
 * @param {() => void} props.onClose
 */
export function SafetyDialog({ me, gameId, ours, others, onBlocked, onClose }) {
  const [other, setOther] = useState(others.length === 1 ? others[0] : undefined);
  const [step, setStep] = useState(/** @type {Step} */ ("what"));
  const [done, setDone] = useState(/** @type {Step[]} */ ([]));
  const { busy, problem, run } = useAction();
  const question = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => question.current?.focus(), [other, step]);
  const player_id = other?.player_id ?? "";
  const isChild = me.type === "child";

  /** @param {Step} deed */
  function finish(deed) {
    setDone([...done, deed]);
    setStep(deed);
  }

  async function block() {
    if (ours === me.id) await api.put("/me/blocks/{player_id}", { player_id });
    else await api.put("/me/children/{child_id}/blocks/{player_id}", { child_id: ours, player_id });
    onBlocked();
    finish("blocked");
  }

  /** @param {Schema<"ReportReason">} reason */
  const report = (reason) => () =>
    run(async () => {
      await api.post("/reports", { body: { player_id, game_id: gameId, reason } });
      finish("reported");
    });

  const deeds = [
    !done.includes("blocked") && tile("block", t("Block"), () => setStep("sure")),
    !done.includes("reported") && tile("flag", tc("verb", "Report"), () => setStep("why")),
  ];
  const afterwards = [tile("check", "OK", onClose), ...deeds];
  const ending = isChild
    ? t("Your games together will end, and nobody loses.")
    : t("Games together will end with no loss, but you give up any ranked game of your own.");
  /** @type {Record<Step, [string, unknown[]]>} */
  const steps = {
    what: [t("Is something wrong?"), deeds],
    sure: [
      ours === me.id ? t("Never play together again?") : t("Keep them away from your family?"),
      [tile("block", t("Yes, block"), () => run(block)), tile("close", t("No"), onClose)],
    ],
    why: [
      t("What is wrong?"),
      [
        tile("sad", t("Pestering"), report("pestering")),
        tile("cards", t("Cheating"), report("cheating")),
        // Anyone else only ever reads an alias.
        me.type === "account" && tile("tag", t("A rude name"), report("name")),
      ],
    ],
    blocked: [t("Blocked. They will not be told."), afterwards],
    reported: [
      isChild ? t("Thank you. Tell a grown-up too.") : t("Thank you. The report is sent."),
      afterwards,
    ],
  };
  const [asked, tiles] = other
    ? steps[step]
    : [
        t("Who?"),
        others.map(
          (seat) =>
            html`<button type="button" onClick=${() => setOther(seat)}><${Avatar} seat=${seat} /><bdi>${seat.name}</bdi></button>`,
        ),
      ];
  return html`
    <${Dialog} title=${t("Block or report")} class="safety" onClose=${onClose}>
      <div class="stack">
        ${other && html`<p class="safety-who"><${Avatar} seat=${other} /><bdi>${other.name}</bdi></p>`}
        <p class="safety-question" tabindex="-1" ref=${question}>${asked}</p>
        ${step === "sure" && html`<p class="soft">${ending}</p>`}
        <div class="safety-tiles" aria-busy=${!!busy} onClickCapture=${dropSecondTap}>${tiles}</div>
        <${ProblemNote} problem=${problem} />
      </div>
    <//>`;
}

/**
 * @param {Parameters<typeof Icon>[0]["name"]} picture
 * @param {string} label
 * @param {() => void} onClick
 */
function tile(picture, label, onClick) {
  return html`<button type="button" class="safety-${picture}" onClick=${onClick}><${Icon} name=${picture} />${label}</button>`;
}

/**
 * Ignores the second of two quick taps, which would answer a question that has only just appeared.
 * @param {MouseEvent} event
 */
function dropSecondTap(event) {
  if (event.detail > 1) event.stopPropagation();
}
