// Takes a school's names and codes off the screen as soon as a member of staff may no longer see them.

import { useEffect, useRef } from "preact/hooks";
import { useInboxes } from "../core/inbox.js";
import { go } from "../core/router.js";
import { useMe } from "../core/sessions.js";

/** @typedef {Schema<"Post">} Post */

/** Goes to the teacher's home page, loaded afresh, when the inbox shows that a school or a class was lost. */
export function useLeavingOnLostAccess() {
  const me = useMe();
  const inbox = useInboxes().find(({ as }) => as.player.id === me?.id)?.inbox;
  const known = useRef({ id: me?.id, posts: /** @type {Post[]} */ ([]) });
  useEffect(() => {
    if (!inbox) return;
    const before = known.current;
    const posts = inbox.posts ?? [];
    known.current = { id: me?.id, posts };
    if (before.id === me?.id && before.posts.some((post) => hasShrunk(post, posts))) {
      // The version makes it a new address, even for someone who is on that page already.
      go(`/desk?changed=${inbox.version}`, { replace: true });
    }
  }, [inbox]);
}

/** @param {Post} post @param {Post[]} posts */
function hasShrunk(post, posts) {
  const now = posts.find(({ school_id }) => school_id === post.school_id);
  if (now?.role === "admin") return false;
  return !now || !post.class_ids || post.class_ids.some((id) => !now.class_ids?.includes(id));
}
