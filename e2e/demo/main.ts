import { Stage } from "../harness/stage.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { showChess } from "./chess.ts";
import { showSettlers } from "./settlers.ts";

const stage = new Stage();
try {
  console.log("Starting a server and its sidecar...");
  stage.configure({ settlers: SHORT_MATCH });
  const server = await stage.startServer();
  await showChess(stage, server);
  await showSettlers(stage, server);
} catch (failure) {
  console.error(stage.report());
  console.error(failure);
  process.exitCode = 1;
} finally {
  await stage.close();
}
