import { report } from "./drop.js";

console.log(report);
