export { basename, dirname, extname, isAbsolute, join, normalize, parse, relative, resolve, sep } from "pathe";
