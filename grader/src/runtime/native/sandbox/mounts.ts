import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Command } from "../types.ts";

interface View {
  command: Command;
  hidden: readonly string[];
  scratchBytes: number;
}

interface Layer {
  path: string;
  shows: boolean;
}

export const systemFolders = ["/usr", "/bin", "/lib", "/lib64"];
const systemFiles = ["/etc/ld.so.cache", "/etc/alternatives"];
const devices = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const streams = { "/dev/fd": "", "/dev/stdin": "/0", "/dev/stdout": "/1", "/dev/stderr": "/2" };

/** Bubblewrap's arguments for all that a command can see, built under `root`. Only its own folder is writable. */
export function mountArguments({ command, hidden, scratchBytes }: View, root: string): string[] {
  const system = [...systemFolders, ...systemFiles].filter(existsSync);
  const links = systemFolders.filter((path) => system.includes(path) && lstatSync(path).isSymbolicLink());
  const wanted = [...system.filter((path) => !links.includes(path)), ...command.reads.filter(existsSync)];
  const shown = wanted.flatMap((path) => [path, ...linkedFile(path)]);
  const layers = layersOf(shown, hidden, links);
  // The folders that bubblewrap makes by itself on the way to a mount are closed to a job's user.
  const mount = (path: string, how: string[]) => ["--dir", dirname(root + path), ...how, root + path];
  const scratch = ["--perms", "0777", "--size", String(scratchBytes), "--tmpfs"];
  return [
    ...links.flatMap((path) => mount(path, ["--symlink", readlinkSync(path)])),
    ...layers.flatMap(({ path, shows }) => mount(path, shows ? show(path) : cover(path))),
    ...mount(command.cwd, command.keepsFiles ? ["--bind", command.cwd] : scratch),
    ...devices.flatMap((path) => mount(path, ["--dev-bind", path])),
    ...Object.entries(streams).flatMap(([path, number]) => ["--symlink", `/proc/self/fd${number}`, root + path]),
    ...["--proc", `${root}/proc`],
    ...layers.flatMap(({ path, shows }) => (shows ? [] : ["--remount-ro", root + path])),
    ...(root ? [] : ["--remount-ro", "/"]),
  ];
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(join(folder, "/"));
}

/** The fewest mounts, outermost first, by which the innermost rule for each path decides whether it is seen. */
function layersOf(shown: readonly string[], hidden: readonly string[], links: readonly string[]): Layer[] {
  const secrets = hidden.filter(existsSync).map((path) => realpathSync.native(path));
  const covers = shown.flatMap((folder) => {
    const real = realpathSync.native(folder);
    const inside = secrets.filter((path) => isWithin(path, real)).map((path) => join(folder, relative(real, path)));
    return inside.filter((path) => !shown.includes(path));
  });
  const wanted = [...shown.map((path) => ({ path, shows: true })), ...covers.map((path) => ({ path, shows: false }))];
  const layers: Layer[] = [];
  for (const layer of wanted.sort((a, b) => a.path.length - b.path.length)) {
    if (links.some((link) => isWithin(layer.path, link))) continue;
    const isSeen = layers.findLast(({ path }) => isWithin(layer.path, path))?.shows ?? false;
    if (layer.shows !== isSeen) layers.push(layer);
  }
  return layers;
}

/** A link to a tool stays a link, since a compiler finds its other parts from where it really is. */
function show(path: string): string[] {
  const [target] = linkedFile(path);
  return target ? ["--symlink", target] : ["--ro-bind", path];
}

function linkedFile(path: string): string[] {
  return lstatSync(path).isSymbolicLink() && statSync(path).isFile() ? [realpathSync.native(path)] : [];
}

function cover(path: string): string[] {
  return lstatSync(path).isDirectory() ? ["--tmpfs"] : ["--ro-bind", "/dev/null"];
}
