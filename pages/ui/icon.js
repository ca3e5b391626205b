// Small line drawings. They are decoration: the control around one carries its name.

import { html } from "../core/html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  left: "M21 12H3M9 7l-6 5 6 5",
  right: "M3 12h18M15 7l6 5-6 5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  again: "M20 12a8 8 0 1 1-3-6.2M20 3v5h-5",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  link: "M9 15l6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  leave: "M10 4H4v16h6M15 7l5 5-5 5M9 12h11",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-9 16-9 16 0",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-8 14-8 14 0M16 4a3.5 3.5 0 0 1 0 7M19 15q3 2 3 5",
  robot: "M4 8h16v12H4zM12 8V3M9 13v1M15 13v1M9 17h6",
  trophy: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v6M8 21h8",
  cards: "M9 3h11v15H9zM5 6v15h11",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  school: "M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3q-8 9 0 18 8-9 0-18",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3L17.6 20 12 17l-5.6 3 1.4-6.1L3 9.6 9.3 9z",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  rub: "M2 12l6-7h14v14H8zM10 12h8M13 9l-3 3 3 3",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  shield: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM12 8v5M12 16v.1",
  block: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.6 5.6l12.8 12.8",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  sad: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 9v1M15 9v1M8 16q4-4 8 0",
  tag: "M3 6h18v12H3zM7 10h10M7 14h6",
  battle: "M4 3l15 15M20 3L5 18M14 19l6-6M10 19l-6-6M18 17l3 4M6 17l-3 4",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
};

/** @param {{ name: keyof typeof PATHS }} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
