import { scenario } from "../harness/scenario.ts";
import { TOUR_SETTLERS, tour } from "../tour/tour.ts";

scenario("a server with the plugin hosts both games", async (sandbox, step) => {
  sandbox.configure({ settlers: TOUR_SETTLERS });
  const server = await sandbox.startServer();
  await tour(sandbox, step, server);
});
