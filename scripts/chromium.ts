import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import which from "which";
import { fail } from "./project.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const onPath = (name: string): string | null => which.sync(name, { nothrow: true });

/** The browser that the `CHROMIUM` setting names, or one on PATH, or Playwright's own, which is downloaded if need be. */
export function findChromium(): string {
  const setting = process.env.CHROMIUM;
  if (setting) return onPath(setting) ?? fail(`CHROMIUM is set to "${setting}", which is not a program.`);
  return NAMES.map(onPath).find((found) => found !== null) ?? playwrightChromium();
}

function playwrightChromium(): string {
  const executable = chromium.executablePath();
  if (fs.existsSync(executable)) return executable;
  console.log("There is no Chromium on PATH, so Playwright will download one.");
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  try {
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  } catch {
    fail("Chromium could not be downloaded. Install it with your package manager, or set CHROMIUM to Chrome's path.");
  }
  return executable;
}
