import { Sandbox } from "../harness/sandbox.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { showChess } from "./chess.ts";
import { showSettlers } from "./settlers.ts";

const sandbox = new Sandbox();
try {
  console.log("Starting a server and its sidecar...");
  sandbox.configure({ settlers: SHORT_MATCH });
  const server = await sandbox.startServer();
  await showChess(sandbox, server);
  await showSettlers(sandbox, server);
} catch (failure) {
  console.error(sandbox.report());
  console.error(failure);
  process.exitCode = 1;
} finally {
  await sandbox.close();
}
