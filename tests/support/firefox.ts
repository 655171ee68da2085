import which from "which";

const USUAL_PLACES = [
  "firefox-esr",
  "firefox",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

export function findFirefox(): string | undefined {
  return USUAL_PLACES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}
