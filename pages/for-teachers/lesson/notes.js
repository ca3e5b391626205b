// Remembers who is absent and which assignment is being played, so that the teacher says it once in a lesson.

import { belongings } from "../../core/belongings.js";
import { currentSession } from "../../core/sessions.js";

/** A lesson that nobody ends is over this long after its last note. */
const LESSON_MS = 3600_000;

/** @typedef {{ absent?: string[], signedIn?: string[], assignmentId?: string, at?: number }} Notes */

const lessons = /** @type {import("../../core/belongings.js").Belongings<Notes>} */ (belongings("lessons"));

/** @param {string} classId */
const keyOf = (classId) => `${currentSession()?.player.id} ${classId}`;

/** @param {string} classId @returns {Notes} */
export function notesOf(classId) {
  const notes = lessons.get()[keyOf(classId)];
  return notes?.at && Date.now() - notes.at < LESSON_MS ? notes : {};
}

/**
 * @param {string} classId
 * @param {Notes} [notes] Those to add. With none, the lesson is forgotten.
 */
export function note(classId, notes) {
  const kept = notes && { ...notesOf(classId), ...notes, at: Date.now() };
  lessons.set({ ...lessons.get(), [keyOf(classId)]: kept });
}

/**
 * The ids of the pupils marked absent in this lesson, except any who have signed in since.
 * @param {string} classId
 * @param {string[]} signedInNow
 */
export function absentFrom(classId, signedInNow) {
  const { absent = [], signedIn = [] } = notesOf(classId);
  return absent.filter((id) => signedIn.includes(id) || !signedInNow.includes(id));
}
