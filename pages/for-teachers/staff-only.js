// Keeps a page for adults with an account. Anyone else goes to sign in, and comes back afterwards.

import { useEffect } from "preact/hooks";
import { html } from "../core/html.js";
import { go } from "../core/router.js";
import { useMe } from "../core/sessions.js";

/** @param {import("preact").FunctionComponent<PageProps>} Content */
export function staffOnly(Content) {
  return (/** @type {PageProps} */ props) =>
    html`<${useMe()?.type === "account" ? Content : ToSignIn} ...${props} />`;
}

function ToSignIn() {
  const next = location.hash.slice(1);
  useEffect(() => {
    // Signing out leads home, and that must not be overtaken.
    if (next.length > 1 && location.hash.slice(1) === next)
      go(`/sign-in?${new URLSearchParams({ next })}`, { replace: true });
  }, []);
  return null;
}
