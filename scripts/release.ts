import { fail } from "./project.ts";
import { ZIP_NAME } from "./zip.ts";

/** The manifest fields of the release that `RELEASE_TAG` and `REPOSITORY_URL` name. With no tag there are none. */
export function releaseStamp({ RELEASE_TAG: tag, REPOSITORY_URL: url }: NodeJS.ProcessEnv): Record<string, string> {
  if (!tag) return {};
  if (!/^v\d+\.\d+\.\d+$/.test(tag)) fail(`RELEASE_TAG must look like v1.2.3, not "${tag}".`);
  if (!url || !/^https:\/\/[^/]+\/[^/]+\/[^/]+$/.test(url)) {
    fail(`REPOSITORY_URL must look like https://<host>/<owner>/<name>, not "${url ?? ""}".`);
  }
  return {
    version: tag.slice(1),
    url,
    bugs: `${url}/issues`,
    // Foundry looks here for updates, so it always gives the newest release.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
