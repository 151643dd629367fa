import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { filesUnder } from "../handout/runtime-files.ts";

/** The paths of the page's own bundles. Only a checkout has their sources, and those may have changed. */
export function pageFiles(root: string): string[] {
  const bundler = join(root, "bin/build-site.js");
  if (existsSync(bundler)) execFileSync(process.execPath, [bundler], { stdio: ["ignore", 2, 2] });
  // A name with more after its extension is a file that another process is still writing.
  const paths = filesUnder(join(root, "dist/site")).filter((path) => /\.(js|css|txt)$/.test(path));
  if (paths.length > 0) return paths;
  throw new UserError(
    "This handout cannot write a site. An instructor makes one that can with: hilo handout --with-site",
  );
}
