// Loads whole lists of pupils, classes, staff and assignments for the teachers' pages.

import { everything } from "../core/api.js";
import { tn } from "../core/language.js";

/** The query for the biggest page that the API gives. */
export const WHOLE = { limit: 200 };

/** @param {string} class_id */
export function pupilsOf(class_id) {
  return everything("/classes/{class_id}/pupils", { class_id, query: WHOLE });
}

/** @param {string} school_id */
export function classesOf(school_id) {
  return everything("/schools/{school_id}/classes", { school_id, query: WHOLE });
}

/** @param {string} school_id */
export function staffOf(school_id) {
  return everything("/schools/{school_id}/staff", { school_id, query: WHOLE });
}

/** @param {string} class_id @param {boolean} [practice] False leaves out the practices. */
export function assignmentsOf(class_id, practice) {
  return everything("/classes/{class_id}/assignments", { class_id, query: { ...WHOLE, practice } });
}

/** @param {number} number */
export function countPupils(number) {
  return tn("{count} pupil", "{count} pupils", number);
}
