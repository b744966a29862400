import { scenario } from "../harness/scenario.ts";
import { spawnBoard, TOUR_SETTLERS, tour } from "../tour/tour.ts";

scenario("a server with the plugin hosts both games", async (stage, step) => {
  stage.configure({ settlers: TOUR_SETTLERS });
  const server = await stage.startServer();
  await spawnBoard().create(server);
  await tour(stage, step, server);
});
