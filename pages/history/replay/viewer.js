// Plays a replay: the board at one frame, what happened there, and the controls.

/** @import { Source } from "./frames.js" */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../boards/board.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { kindName } from "../../core/names.js";
import { noteInAddress } from "../../core/router.js";
import { SafetyButton } from "../../safety/button.js";
import { useBodyClass } from "../../ui/body-class.js";
import { Icon } from "../../ui/icon.js";
import { Page, ProblemNote } from "../../ui/page.js";
import { CallSteps, PractiseMisses } from "./calls.js";
import { Controls } from "./controls.js";
import { useFrame } from "./frames.js";
import { ShareDialog } from "./share.js";
import { storyOf } from "./story.js";

const FRAME_MS = 1200;
const FRAMES_AHEAD = 20;
/** The pause between two rewrites of the address. Safari refuses more than 100 in 30 seconds. */
const ADDRESS_MS = 350;

/**
 * @param {object} props
 * @param {Schema<"Replay">} props.replay
 * @param {Source} props.source
 * @param {URLSearchParams} props.query
 * @param {string} props.back
 * @param {boolean} props.mayShare
 */
export function Viewer({ replay, source, query, back, mayShare }) {
  const last = replay.frame_count - 1;
  /** @param {number} wanted */
  const within = (wanted) => Math.max(0, Math.min(last, Math.trunc(wanted) || 0));
  const [index, setIndex] = useState(within(Number(query.get("frame"))));
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [reveal, setReveal] = useState(false);
  const [sharing, setSharing] = useState(false);
  const { frame, frameAt, problem, retry } = useFrame(
    source,
    index,
    within(index + (playing ? FRAMES_AHEAD : 0)),
  );
  const arrived = frame?.index === index;
  useFrameInAddress(index, query);

  useLayoutEffect(() => {
    if (!playing || !arrived) return;
    if (index === last) return setPlaying(false);
    const timer = setTimeout(() => setIndex(index + 1), FRAME_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, arrived, index, speed]);

  /** @param {number} wanted */
  function seek(wanted) {
    setPlaying(false);
    setIndex(within(wanted));
  }

  function togglePlaying() {
    if (!playing && index === last) setIndex(0);
    setPlaying(!playing);
  }

  function share() {
    setPlaying(false);
    setSharing(true);
  }

  const actions = html`
    ${replay.ended_at && html`<span class="soft replay-date">${showDate(replay.ended_at)}</span>`}
    ${replay.game_id && html`<${SafetyButton} gameId=${replay.game_id} seats=${replay.seats} compact />`}
    ${mayShare && html`<button type="button" aria-haspopup="dialog" onClick=${share}><${Icon} name="link" />${t("Share")}</button>`}`;
  useBodyClass("with-replay");
  return html`
    <${Page} title=${kindName(replay.kind)} back=${back} width="wide" actions=${actions}>
      <div class="replay-board" aria-busy=${!arrived}>
        ${frame && html`<${Board} kind=${replay.kind} state=${frame} seats=${seatsAt(frame, replay)} toMove=${frame.to_move} reveal=${reveal} />`}
      </div>
      <${ProblemNote} problem=${problem} retry=${retry} />
      <div class="panel replay-desk">
        <p class="replay-story" role="status" aria-live=${playing && speed > 1 ? "off" : "polite"}>
          ${frame ? storyOf(frame, replay) : !problem && t("Loading…")}
        </p>
        <${Controls} ...${{ index, last, playing, speed, reveal, seek, togglePlaying, setSpeed }}
          toggleReveal=${() => setReveal(!reveal)}>
          ${replay.calls && html`<${CallSteps} ...${{ index, last, frameAt, seek }} />`}
          ${replay.calls && replay.game_id && html`<${PractiseMisses} gameId=${replay.game_id} seats=${replay.seats} />`}
        <//>
      </div>
      ${sharing && html`<${ShareDialog} gameId=${replay.game_id} index=${index} onClose=${() => setSharing(false)} />`}
    <//>`;
}

/**
 * The seats with their scores at one frame. A replay's own seats are as the game ended, which only the last
 * frame may give away.
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
function seatsAt(frame, replay) {
  if (frame.index === replay.frame_count - 1) return replay.seats;
  return replay.seats.map(({ rank, resigned, ...seat }) => ({ ...seat, score: frame.scores[seat.seat] }));
}

/**
 * @param {number} index
 * @param {URLSearchParams} query
 */
function useFrameInAddress(index, query) {
  const noted = useRef(0);
  useEffect(() => {
    const address = location.hash;
    const note = () => {
      noted.current = performance.now();
      if (location.hash === address) noteInAddress({ ...Object.fromEntries(query), frame: index });
    };
    const timer = setTimeout(note, noted.current + ADDRESS_MS - performance.now());
    return () => clearTimeout(timer);
  }, [index]);
}
