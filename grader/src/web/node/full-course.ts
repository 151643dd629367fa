// Takes the place of grading/courses/full/course.ts, since `hilo site` has bundled and validated the course already.
import * as api from "../../core/api.ts";
import type { Course } from "../../core/course/types.ts";
import { COURSE_IMPORTS, COURSE_SCRIPT } from "../../publish/site/manifest.ts";
import * as fs from "./fs.ts";
import * as path from "./path.ts";
import * as url from "./url.ts";

export async function loadFullCourse(): Promise<{ course: Course; code: string }> {
  Object.assign(globalThis, { [Symbol.for(COURSE_IMPORTS)]: { "hilo-course": api, fs, path, url } });
  const address = new URL(COURSE_SCRIPT, document.baseURI).href;
  return { course: (await import(address)).default, code: "" };
}
