import { scenario } from "../harness/scenario.ts";
import { spawnBoard, TOUR_SETTLERS, tour } from "../tour/tour.ts";

scenario("a server with the plugin hosts both games", async (sandbox, step) => {
  sandbox.configure({ settlers: TOUR_SETTLERS });
  const server = await sandbox.startServer();
  await spawnBoard().create(server);
  await tour(sandbox, step, server);
});
