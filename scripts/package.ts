import fs from "node:fs";
import { releaseStamp } from "./release.ts";
import { ZIP_NAME, zipSystem } from "./zip.ts";

const zip = zipSystem(releaseStamp(process.env));
fs.writeFileSync(ZIP_NAME, zip);
console.log(`Wrote ${ZIP_NAME} (${Math.round(zip.length / 1000)} kB)`);
