export type { ReadCache } from "./read.ts";
