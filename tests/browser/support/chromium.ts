import { findChromium } from "../../../scripts/chromium.ts";

export const VIEWPORT = { width: 1440, height: 900 };

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
