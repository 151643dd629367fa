export { catalogue } from "./text/catalogue.ts";
