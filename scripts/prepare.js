// npm runs this when it packs Hull Down or installs it from git, and both need `dist/`. It also runs it after a plain
// install in a checkout, which should succeed whatever state the source is in. Plain JavaScript, so that it needs no tools.
import { execSync } from "node:child_process";
import fs from "node:fs";

const { npm_command: command = "", npm_config_local_prefix: project = "." } = process.env;
const installsCheckout = ["ci", "install"].includes(command) && fs.realpathSync(project) === fs.realpathSync(".");

// The package holds `dist/`, wherever DIST sends other builds.
if (!installsCheckout) execSync("npm run --silent build", { stdio: "inherit", env: { ...process.env, DIST: "dist" } });
