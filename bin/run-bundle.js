// Runs dist/main.js with V8's compiled code from the last run, since compiling it takes longer than a C build.
const { mkdirSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { dirname, join } = process.getBuiltinModule("node:path");
const { pathToFileURL } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");

/** @param {string} root */
export function runBundle(root) {
  const filename = join(root, "dist/main.js");
  const source = readFileSync(filename, "latin1");
  // V8 checks only the length of the source, so the cache starts with the hash from the bundle's first line.
  const stamp = source.slice(0, 64);
  const command = /^[a-z]+$/.exec(process.argv[2] ?? "")?.[0] ?? "help";
  const path = join(root, "node_modules/.cache/hilo", `${command}-${process.version}`);
  const cached = optionally(() => readFileSync(path));
  const cachedData = cached?.toString("utf8", 0, stamp.length) === stamp ? cached.subarray(stamp.length) : undefined;
  const script = new Script(source, { filename, cachedData });
  /** @param {(path: string, contents: Buffer) => void} write */
  const keepCompiled = (write) =>
    // At the end, the cache holds every function that this command used. Exit code 2 means that it stopped early.
    process.once("exit", (code) =>
      optionally(() => {
        if (code === 2) return;
        mkdirSync(dirname(path), { recursive: true });
        write(path, Buffer.concat([Buffer.from(stamp), script.createCachedData()]));
      }),
    );
  script.runInThisContext()(createRequire(filename), {
    meta: { filename, dirname: dirname(filename), url: pathToFileURL(filename).href },
    import: (/** @type {string} */ url) => import(url),
    keepCompiled: !cachedData || script.cachedDataRejected ? keepCompiled : undefined,
  });
}

/**
 * The cache may be missing and the installation read-only. Either only makes the start slower.
 * @template Value
 * @param {() => Value} attempt
 * @returns {Value | undefined}
 */
function optionally(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
