// Every page test, in one Firefox.
import { inOneBrowser } from "./together.js";

await inOneBrowser("firefox");
