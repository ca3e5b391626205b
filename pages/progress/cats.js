// Draws the album's cats. Each has its own fur and something of its own to wear.

import { html } from "../core/html.js";

const [RED, SUN, TEAL, PLUM, WHITE] = ["#e4473b", "#ffd84d", "#2bb5ad", "#8a63dc", "#fff"];

/** @param {number} x @param {number} y @param {number} radius */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Each award's fur, then the outline and colour of each thing worn. @type {Record<string, [string, ...string[][]]>} */
export const CATS = {
  days_3: ["#ffd9a0", ["M60 104 38 93v24l22-11 22 11V93Z", RED], [disc(60, 105, 5), RED]],
  days_7: ["#b9c4d6", ["M42 26 60-14 78 26q-18 7-36 0Z", TEAL], [disc(60, -14, 6), SUN]],
  days_14: ["#c98d5e", ["M70 102l4 20 15-3-7-21Z", RED], ["M24 90q36 18 72 0l3 11q-39 19-78 0Z", RED]],
  days_30: [
    WHITE,
    ["M42 22V-12h36v34Z", "#554a6b"],
    ["M42 11h36v9H42Z", RED],
    ["M30 20h60v8H30Z", "#554a6b"],
  ],
  family_plus_one: [
    "#ffc9c2",
    [disc(82, 18, 8) + disc(98, 18, 8) + disc(82, 33, 8) + disc(98, 33, 8), WHITE],
    [disc(90, 25, 6), SUN],
  ],
  family_plus_two: ["#c9e8a8", ["M50 22 42 0M70 22 78 0", "none"], [disc(41, -4, 8) + disc(79, -4, 8), PLUM]],
  family_doubles: ["#ffe98a", [`${disc(40, 60, 14)}${disc(80, 60, 14)}M54 58h12`, "#ffffff55"]],
  family_near_doubles: [
    "#d9b38c",
    [`${disc(80, 60, 11)}M70 55 22 42M90 56l14-4`, "#33264a"],
    ["M22 34Q60-20 98 34q-38-12-76 0Z", RED],
  ],
  family_bonds_to_ten: ["#f7b8dd", ["M60 28C24 6 46-16 60 0 74-16 96 6 60 28Z", RED]],
  family_plus_ten: ["#a8dcf0", ["M44 26V10C24 4 38-16 50-7c4-12 16-12 20 0C82-16 96 4 76 10v16Z", WHITE]],
  family_bridging_ten: [
    "#e0e0e0",
    ["M34 28a26 28 0 0 1 52 0ZM26 28h68v7H26Z", SUN],
    ["M55-2h10v20H55Z", "#ffab4a"],
  ],
  target_5: ["#ffab4a", ["M42 96l18 14 18-14", "none"], [disc(60, 111, 11), SUN]],
  target_10: [
    "#cdbdf2",
    ["M40 26 66-18 80 26ZM26 26h68v7H26Z", PLUM],
    ["M62 3l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1Z", SUN],
  ],
  target_20: ["#fff3df", ["M38 28 32-6 48 8 60-14 72 8 88-6 82 28Z", SUN], [disc(60, 16, 5), RED]],
};

/** @param {{ code: string }} props */
export function Cat({ code }) {
  const [fur, ...worn] = CATS[code];
  return html`
    <svg class="album-cat" viewBox="0 -24 120 150" aria-hidden="true" stroke="#33264a" stroke-width="3"
      stroke-linecap="round" stroke-linejoin="round">
      <path fill=${fur} d="M17 46C12 30 13 16 18 7c12 2 21 8 28 16q14-4 28 0c7-8 16-14 28-16 5 9 6 23 1 39 14 32-8 57-43 57S3 78 17 46Z" />
      <path fill="#f09a9a" stroke="none" d="M24 18q-2 9 0 18l12-9q-5-6-12-9Zm72 0q2 9 0 18l-12-9q5-6 12-9Z" />
      <path fill="#33264a" d=${disc(40, 60, 5) + disc(80, 60, 5)} />
      <path fill=${WHITE} stroke="none" d=${disc(42, 57, 2) + disc(82, 57, 2)} />
      <path fill="#e4677b" d="M55 71h10l-5 6Z" />
      <path fill="none" d="M60 77c-1 9-10 10-14 4m14-4c1 9 10 10 14 4M3 68l21 4M5 85l20-5m92-12-21 4m19 13-20-5" />
      ${worn.map(([outline, colour]) => html`<path d=${outline} fill=${colour} />`)}
    </svg>`;
}
