// Who a new game is played with.

import catPicture from "../art/cat.svg";
import friendPicture from "../art/friend.svg";
import invitationPicture from "../art/invitation.svg";
import robotPicture from "../art/robot.svg";
import tabletPicture from "../art/tablet.svg";
import worldPicture from "../art/world.svg";
import { Avatar } from "../boards/seat.js";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { LISTS } from "../core/lists.js";
import { playerName } from "../core/names.js";
import { Choices, Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { PlaymateChoice } from "./playmates.js";

/** @typedef {{ mode: string, others: number, invited: string[], level: "easy" | "medium" | "hard" }} Choice */

/**
 * @param {Choice} company
 * @param {Record<string, string>} values The form's fields.
 * @returns {Schema<"NewGame">}
 */
export function seatsFor({ mode, others, invited, level }, values) {
  if (mode === "invite") return { seat_count: invited.length + 1, invited_ids: invited };
  if (mode === "bots") return { bots: Array(others).fill(level) };
  if (mode === "tablet" || mode === "family") {
    // A child or a pupil is given no fields for names, and the server names their companions.
    const local_players = upTo(others).map((seat) =>
      `name${seat}` in values ? values[`name${seat}`].trim() || playerNumber(seat) : "",
    );
    return { seat_name: values.name0?.trim() || undefined, local_players };
  }
  return { seat_count: mode === "friend" ? others + 1 : 1 };
}

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {string[]} props.modes
 * @param {Choice} props.company
 * @param {Schema<"Playmate">[]} props.playmates
 * @param {(company: Choice) => void} props.onChange
 * @param {Schema<"Session">[] | false} props.pupils Those who share the tablet, each with a token.
 * @param {string} props.addPupil The address at which one more signs in.
 * @param {boolean} props.named Whether this player may type names.
 */
export function Company({ kind, modes, company, playmates, onChange, pupils, addPupil, named }) {
  const { mode, others, invited, level } = company;
  /** @param {keyof Choice} field */
  const set = (field) => (/** @type {unknown} */ value) => onChange({ ...company, [field]: value });
  /** @type {Record<string, string[]>} */
  const looks = {
    alone: [catPicture, t("Just me")],
    bots: [robotPicture, t("Robot")],
    tablet: [tabletPicture, modes.includes("family") ? t("Classmates") : t("Together")],
    family: [tabletPicture, t("With family")],
    invite: [invitationPicture, t("Ask a friend")],
    friend: [friendPicture, t("Friend’s code")],
    anyone: [worldPicture, t("Anyone")],
  };
  const pictured = modes.map((one) => [one, html`<img src=${looks[one][0]} alt="" />${looks[one][1]}`]);
  const levels = [
    ["easy", t("Easy")],
    ["medium", t("Medium")],
    ["hard", t("Hard")],
  ].map(([one, name], index) => [
    one,
    html`${upTo(index + 1).map(() => html`<${Icon} name="star" />`)}${name}`,
  ]);
  const counts = upTo(LISTS.kinds[kind].max_seats - 1).map((number) => [number, number + 1]);

  return html`
    <div class="play-modes">
      <${Choices} label=${t("Who plays?")} value=${mode} choices=${pictured} onChange=${set("mode")} />
    </div>
    ${
      mode === "bots" &&
      LISTS.kinds[kind].bot_levels &&
      html`<${Choices} label=${t("Level")} value=${level} choices=${levels} onChange=${set("level")} />`
    }
    ${
      mode === "invite" &&
      html`<${PlaymateChoice} playmates=${playmates} chosen=${invited} most=${LISTS.kinds[kind].max_seats - 1} onChange=${set("invited")} />`
    }
    ${
      !["alone", "invite"].includes(mode) &&
      !pupils &&
      counts.length > 1 &&
      html`<${Choices} label=${t("Players")} value=${others} choices=${counts} onChange=${set("others")} />`
    }
    ${pupils && drawPupils(pupils, pupils.length < LISTS.kinds[kind].max_seats && addPupil)}
    ${mode === "tablet" && named && drawNames(others)}`;
}

/**
 * @param {Schema<"Session">[]} pupils
 * @param {string | false} addPupil
 */
function drawPupils(pupils, addPupil) {
  return html`
    <div class="row">
      ${pupils.map(
        ({ player }, seat) => html`
          <span class="board-seat"><${Avatar} seat=${{ seat }} /><bdi>${playerName(player)}</bdi></span>`,
      )}
      ${
        addPupil &&
        html`<a class="button" href="#${addPupil}"><${Icon} name="plus" />${t("Add a friend")}</a>`
      }
    </div>`;
}

/** @param {number} others */
function drawNames(others) {
  return html`
    <div class="row">
      ${[0, ...upTo(others)].map(
        (seat) => html`
          <${Field} key=${seat} label=${playerNumber(seat)} name="name${seat}" maxlength="60" size="12"
            placeholder=${tc("a child's name", "Name")} autocomplete="off" />`,
      )}
    </div>`;
}

/** @param {number} seat */
function playerNumber(seat) {
  return t("Player {number}", { number: seat + 1 });
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}
