import { main } from "../grader/src/web/main.ts";
import { installation } from "./installation.ts";

void main(installation);
