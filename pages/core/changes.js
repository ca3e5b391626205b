// Finds what a form has changed, so that saving it leaves alone what someone else has changed meanwhile.

/**
 * The fields that differ from the record's. A field that the record lacks counts as empty.
 * @template {Record<string, unknown>} Fields
 * @param {Record<string, unknown>} record
 * @param {Fields} fields
 */
export function changes(record, fields) {
  const changed = Object.entries(fields).filter(([name, value]) => value !== (record[name] ?? ""));
  return /** @type {Partial<Fields>} */ (Object.fromEntries(changed));
}

/**
 * Applies the ticks that a form added and removed to the server's present list of ids. It is for a list that
 * the API replaces whole.
 * @param {string[]} drawn The ids that were ticked when the form was drawn.
 * @param {string[]} ticked
 * @param {() => Promise<string[]>} loadPresent
 * @returns {Promise<string[] | undefined>} Nothing, if no tick has changed.
 */
export async function changedTicks(drawn, ticked, loadPresent) {
  const added = ticked.filter((id) => !drawn.includes(id));
  const removed = drawn.filter((id) => !ticked.includes(id));
  if (added.length + removed.length === 0) return undefined;
  return [...new Set([...(await loadPresent()), ...added])].filter((id) => !removed.includes(id));
}
