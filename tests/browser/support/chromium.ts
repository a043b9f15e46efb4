import { findChromium } from "../../../scripts/chromium.ts";

export const VIEWPORT = { width: 1440, height: 900 };

/** Each window's own address bar costs more to start than the table does. The rest would go to the network. */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
  "SpareRendererForSitePerProcess",
  "PaintHolding",
  "LensOverlay",
  "AimEnabled",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "Translate",
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${UNWANTED_FEATURES.join(",")}`,
  ],
};
