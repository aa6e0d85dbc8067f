import { Engine } from "../../reference/index.ts";

process.on("disconnect", () => process.exit());

const engine = new Engine({ ...JSON.parse(String(process.argv[2])), clock: "real" });
const { port } = await engine.listen();
process.send?.(port);
