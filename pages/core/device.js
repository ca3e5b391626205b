// Names this browser for an account's list of devices.

/**
 * How each browser's user agent is recognised. The first match counts, since each browser also claims to be
 * those below it.
 */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** The browser and the system, such as "Safari, iPad", which reads the same in every language. */
export function deviceName() {
  // An iPad says that it is a Mac, and no Mac has a touch screen.
  const agent = navigator.userAgent.replace("Macintosh", navigator.maxTouchPoints > 1 ? "iPad" : "Macintosh");
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, pattern]) => pattern.test(agent))?.[0] ?? [])
    .join(", ");
}
