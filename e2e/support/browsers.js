import { execFileSync } from "node:child_process";

const onPath = (program) => execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();

/** A name for loopback that browsers do not treat as secure, as on a classroom LAN. */
export const PLAIN_HOST = "classroom.test";

/** Only the whole browser can install a site. It takes twice as long as the headless shell to open a window. */
export const wholeChromiumPath = () => onPath(process.env.CHROMIUM ?? "chromium");

export const chromiumOptions = {
  executablePath: onPath(process.env.CHROMIUM ?? "chromium-headless-shell"),
  args: ["--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
};

export const firefoxPath = () => onPath(process.env.FIREFOX ?? "firefox-esr");

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
