export { progressBar } from "../core/progress.ts";
