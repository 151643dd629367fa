import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { askTool, findOnPath, type Tool } from "../../runtime/native/tools.ts";
import { say as tools } from "../messages.ts";
import { say } from "./messages.ts";

export interface Jdk extends Tool {
  home: string;
  release: number;
}

export const probeFolder = join(import.meta.dirname, "../../../probes/java");
const OLDEST = 17;

/** The one in JAVA_HOME, as for Maven and Gradle, or else the one on the path. */
export async function findJdk(): Promise<Jdk> {
  if (process.platform === "win32") throw new MissingTool(tools.needsWsl("Java"));
  const { JAVA_HOME } = process.env;
  for (const name of [...(JAVA_HOME ? [join(JAVA_HOME, "bin/java")] : []), "java"]) {
    const found = findOnPath(name);
    const jdk = found && (await describe(found));
    if (jdk && jdk.release >= OLDEST) return jdk;
  }
  throw new MissingTool(say.noJdk);
}

async function describe(launcher: string): Promise<Jdk | undefined> {
  // A version manager's shim stays the same while the JDK behind it comes and goes.
  for (const attempt of [undefined, Date.now()]) {
    const answer = await askTool(launcher, [join(probeFolder, "Where.java")], attempt);
    if (!answer) return undefined;
    const [version = "", home = ""] = answer.split("\n").slice(-2);
    const path = join(home, "bin/java");
    if (!existsSync(path)) continue;
    return {
      path,
      args: [],
      version: `Java ${version}`,
      reads: foldersOf(home),
      home,
      release: Number.parseInt(version, 10),
    };
  }
  return undefined;
}

function foldersOf(home: string): string[] {
  const security = join(home, "conf/security/java.security");
  // Debian links the JDK's settings into /etc, and conda keeps the libraries that it needs one folder up.
  const settings = existsSync(security) ? [resolve(realpathSync(security), "../..")] : [];
  return [home, ...settings, ...(home.endsWith("/lib/jvm") ? [resolve(home, "..")] : [])];
}
