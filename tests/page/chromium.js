// Every page test, in one Chromium.
import { inOneBrowser } from "./together.js";

await inOneBrowser("chromium");
