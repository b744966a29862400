import { Stage } from "../harness/stage.ts";
import { showChess } from "./chess.ts";

const stage = new Stage();
try {
  console.log("Starting a server and its sidecar...");
  const server = await stage.startServer();
  await showChess(stage, server);
} catch (failure) {
  console.error(stage.report());
  console.error(failure);
  process.exitCode = 1;
} finally {
  await stage.close();
}
