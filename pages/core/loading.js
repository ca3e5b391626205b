// Hooks for work that takes a while and can fail: loading what a page shows, and acting on a click.

import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "./api.js";
import { language } from "./language.js";

/**
 * Loads once, and again when `inputs` change or `reload` is called. A reload keeps the old data on screen.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} [inputs]
 * @returns {{ data?: T, problem?: Problem, reload: () => Promise<void> }}
 */
export function useLoad(load, inputs = []) {
  const [state, setState] = useState(/** @type {{ data?: T, problem?: Problem }} */ ({}));
  const latest = useRef(0);

  async function reload() {
    const mine = ++latest.current;
    try {
      const data = await load();
      if (mine === latest.current) setState({ data });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (mine === latest.current) setState(({ data }) => ({ data, problem: error }));
    }
  }

  useEffect(() => {
    setState({});
    reload();
    return () => latest.current++;
  }, inputs);
  return { ...state, reload };
}

/**
 * As `useLoad`, but loads again when the language changes. It is for replies with translated text in them.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} [inputs]
 */
export function useWordedLoad(load, inputs) {
  const loaded = useLoad(load, inputs);
  useReloadOn(language.get(), loaded.reload);
  return loaded;
}

/**
 * Reloads whenever `value` changes.
 * @param {unknown} value
 * @param {() => void} reload
 */
export function useReloadOn(value, reload) {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) reload();
    last.current = value;
  }, [value]);
}

/**
 * Runs an action, and tells whether it is busy or has failed. `run` does one thing at a time, so that a
 * double click makes one request.
 */
export function useAction() {
  const [state, setState] = useState(/** @type {{ busy?: boolean, problem?: Problem }} */ ({}));
  const running = useRef(false);

  /** @param {() => unknown} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState(error instanceof Problem ? { problem: error } : {});
      if (!(error instanceof Problem)) throw error;
    } finally {
      running.current = false;
    }
  }

  return { ...state, run };
}
