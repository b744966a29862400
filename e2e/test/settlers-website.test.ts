import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserScenario } from "../harness/browser.ts";
import { freePort, HOST } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";
import { HEXES, type Place, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { Settler } from "../settlers/settler.ts";

/** Waits until the roads and buildings that the map draws are these, and Blue has some points. */
function draws(page: Page, wanted: string[], points: number): Promise<void> {
  return eventually(async () => {
    const drawn = await page
      .locator(".settlers-pieces use")
      .evaluateAll((pieces) =>
        (pieces as SVGUseElement[])
          .filter((piece) => piece.getBoundingClientRect().width > 0)
          .map((piece) => piece.href.baseVal.replace("#settlers-", "")),
      );
    assert.deepEqual(drawn.filter((piece) => piece !== "robber").sort(), wanted);
    assert.equal(await page.locator(".settlers-scores .settlers-blue .points b:visible").textContent(), `${points}`);
  });
}

/** Drags the timeline from one end to the other, and does not let go. */
async function drag(page: Page, direction: "back" | "on"): Promise<void> {
  const slider = page.getByRole("slider", { name: "Timeline" });
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await slider.boundingBox()) ?? assert.fail("there is no timeline");
  const [from, to] = direction === "back" ? [x + width - 8, x] : [x + 8, x + width];
  await page.mouse.move(from, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(to, y + height / 2, { steps: 8 });
}

browserScenario("a visitor watches Settlers, and then drags the timeline", async (sandbox, step, browser) => {
  const address = `${HOST}:${await freePort()}`;
  const site = `http://${address}`;
  sandbox.configure({ web: { listen: address, url: site }, settlers: { ...SHORT_MATCH, points_to_win: 2 } });
  const server = await sandbox.startServer();
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const [blue, red] = [new Settler(server, ann, "blue"), new Settler(server, bob, "red")];
  const plan = planOpening(HEXES);
  const all = ["road-blue", "settlement-blue", "settlement-blue"];
  await begin(blue, red);
  const page = await browser.open(site);
  const told = (words: string) => page.locator("#steps li", { hasText: words });

  await step("a build arrives, but not its place", async () => {
    await page.getByRole("link", { name: /Ann \(blue\), Bob \(red\)/ }).click();
    await told("The settlers land").waitFor();
    await blue.emptyChest("Settlement");
    await blue.settle(plan.home);
    await told("Ann built a settlement.").waitFor();
    await draws(page, [], 1);
  });

  await step("what both teams have explored is on the map", async () => {
    const [hex] = plan.homeRoad.around(HEXES) as [Place];
    await Promise.all([blue.visit(hex), red.visit(hex)]);
    await draws(page, ["settlement-blue"], 1);
    await blue.buildRoad(plan.homeRoad);
    await draws(page, ["road-blue", "settlement-blue"], 1);
  });

  await step("a visitor who has gone back stays there while the match goes on to its end", async () => {
    await page.getByRole("link", { name: "Go to the start" }).click();
    await blue.settle(plan.second);
    await page.getByText("Team Blue won, 2–0.").waitFor();
    await draws(page, [], 0);
    await page.getByRole("link", { name: "Go to the latest step" }).click();
    await draws(page, all, 2);
  });

  const [link] = await bob.chat.find(/http:\S+\/settlers\/games\/1$/);

  await step("the link in chat has a timeline to drag, and to step through by keys", async () => {
    await page.goto(link);
    await draws(page, all, 2);
    await drag(page, "back");
    await draws(page, [], 0);
    await page.mouse.up();
    await eventually(() => assert.equal(page.url(), `${link}?step=0`));
    await drag(page, "on");
    await page.mouse.up();
    await draws(page, all, 2);
    await page.keyboard.press("ArrowLeft");
    await draws(page, ["road-blue", "settlement-blue"], 1);
  });

  await step("the timeline works without JavaScript, on a phone", async () => {
    const plain = await browser.open(link, { javaScript: false, phone: true });
    await plain.getByRole("link", { name: "One step back" }).click();
    await draws(plain, ["road-blue", "settlement-blue"], 1);
    await plain.getByRole("slider", { name: "Timeline" }).press("Home");
    await plain.getByRole("button", { name: "Show this step" }).click();
    await draws(plain, [], 0);
  });
});
