// Shows a message in place of the pages on a browser that is too old for them. Any browser can read this script.

// Safari 15.4 and Chrome 100 are the first to have both of these.
if (!(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype && "findLast" in Array.prototype)) {
  document.documentElement.className = "too-old";
}
