import { cpSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { defaultLimits, type Limits } from "../../core/program/limits.ts";
import { cachedBuild, contentsOf } from "../../runtime/native/cached-build.ts";
import type { Launch } from "../../runtime/native/host.ts";
import { runTool, type ToolRun } from "../../runtime/native/run-tool.ts";
import { noSandbox } from "../../runtime/native/types.ts";
import { say } from "../messages.ts";
import { type Jdk, probeFolder } from "./jdk.ts";

/** A JVM that starts at once, and is the same on every machine. Its defaults grow with the memory and the cores. */
const flags = [
  ...["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-Xms32m"],
  ...["-Xlog:disable", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8"],
  ...["-Duser.language=en", "-Duser.country=US", "-Duser.name=student", "-Duser.home=.", "-Djava.io.tmpdir=."],
];

/** Starts a JVM with the probe's classes, once the main class and its arguments are added. */
export async function probeLaunch(jdk: Jdk, { memoryMb }: Limits): Promise<Launch> {
  const jarFolder = await builtJar(jdk);
  const jar = join(jarFolder, "probe.jar");
  const archiveFolder = await builtArchive(jdk, jar);
  // The rest of a process's memory goes to the JVM itself.
  const heap = `-Xmx${Math.max(32, Math.floor(memoryMb / 2))}m`;
  return {
    file: jdk.path,
    args: [...flags, heap, `-XX:SharedArchiveFile=${join(archiveFolder, "probe.jsa")}`, "-cp", jar],
    reads: [...jdk.reads, jarFolder, archiveFolder],
    // Otherwise the C library keeps a pool of memory for each thread, and all count against the cap.
    env: { MALLOC_ARENA_MAX: "2" },
  };
}

function builtJar(jdk: Jdk): Promise<string> {
  return cachedBuild("java-probe", [jdk.home, jdk.version, contentsOf(probeFolder)], async (draft) => {
    const root = join(probeFolder, "hiloprobe");
    const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".java"));
    const sources = names.map((name) => join(root, name));
    const quick = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmx256m"];
    await runOurOwn(jdk, "javac", [...quick, "-proc:none", "-XDstringConcat=inline", "-d", ".", ...sources], draft);
    await runOurOwn(jdk, "jar", [...quick, "--create", "--no-compress", "--file", "probe.jar", "hiloprobe"], draft);
    rmSync(join(draft, "hiloprobe"), { recursive: true });
  });
}

/**
 * The classes that a build and a game load, ready parsed, which halves the time of both. It names the jar by its path
 * and date, so it is a build of its own. A JVM that cannot write or read one does without.
 */
function builtArchive(jdk: Jdk, jar: string): Promise<string> {
  const inputs = [jar, ...[jar, jdk.path].map((path) => Math.floor(statSync(path).mtimeMs / 1000)), flags];
  return cachedBuild("java-probe", inputs, async (draft) => {
    const work = join(draft, "work");
    cpSync(join(probeFolder, "Rehearsal.java"), join(work, "Rehearsal.java"));
    const launch = [...flags, "-Xmx512m", "-cp", jar];
    const list = join(draft, "classes");
    await run(jdk, "java", [...launch, `-XX:DumpLoadedClassList=${list}`, "hiloprobe.build.Rehearse"], work);
    await run(
      jdk,
      "java",
      [...launch, "-Xshare:dump", `-XX:SharedClassListFile=${list}`, "-XX:SharedArchiveFile=probe.jsa"],
      draft,
    );
    for (const path of [work, list]) rmSync(path, { recursive: true, force: true });
  });
}

async function runOurOwn(jdk: Jdk, tool: string, args: readonly string[], cwd: string): Promise<void> {
  const { succeeded, output } = await run(jdk, tool, args, cwd);
  if (!succeeded)
    throw new MissingTool(say.brokenCompiler(join(jdk.home, "bin", tool), output.trim().split("\n")[0] ?? ""));
}

function run({ home }: Jdk, tool: string, args: readonly string[], cwd: string): Promise<ToolRun> {
  const command = { file: join(home, "bin", tool), args, cwd, keepsFiles: true, reads: [] };
  return runTool(command, { sandbox: noSandbox, limits: defaultLimits });
}
