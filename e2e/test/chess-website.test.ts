import assert from "node:assert/strict";
import { Chess } from "chess.js";
import type { Page } from "playwright-core";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { type DrawnPiece, describePieces, piecesOf } from "../chess/diagram.ts";
import { stockStyle } from "../chess/style.ts";
import { browserScenario } from "../harness/browser.ts";
import { freePort, HOST } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";

const MOVES = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"];

/** Waits until the pieces that a page draws are those that chess.js has after some plies. */
function shows(page: Page, plies: number): Promise<void> {
  const game = new Chess();
  for (const move of MOVES.slice(0, plies)) {
    game.move(move);
  }
  return eventually(async () => {
    const drawn = await page.locator(".chess-pieces use").evaluateAll((pieces) =>
      (pieces as SVGUseElement[])
        // A piece whose shape has not loaded is empty.
        .filter((p) => p.getBBox().width > 0)
        .map((p): DrawnPiece => [p.href.baseVal.slice(-2), p.x.baseVal.value, p.y.baseVal.value]),
    );
    assert.equal(describePieces(drawn), piecesOf(game));
  });
}

async function swipe(page: Page, from: number, to: number): Promise<void> {
  const box = (await page.locator(".chess-board").boundingBox()) ?? assert.fail("there is no board");
  const touch = await page.context().newCDPSession(page);
  const y = box.y + box.height / 2;
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

browserScenario("a visitor watches a game of chess, and then its replay", async (sandbox, step, browser) => {
  const address = `${HOST}:${await freePort()}`;
  const site = `http://${address}`;
  sandbox.configure({ web: { listen: address, url: site }, chess: { think_time: 0.2, first_move_time: 600 } });
  const server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  await new Board("park", stockStyle(), new Vec3(45, 63, 10), "south").create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const page = await browser.open(site);

  const play = async (from: number, to: number) => {
    for (const [ply, move] of [...MOVES.entries()].slice(from, to)) {
      await (ply % 2 ? bob : ann).ask(`/chess move ${move}`, new RegExp(`${move} \\(`));
      await shows(page, ply + 1);
    }
  };

  await step("the game appears on the home page, and each move on its own", async () => {
    await ann.ask("/chess play park 30+0", /Invite everybody/);
    await bob.ask("/chess play park 30+0", /^The game has started/);
    await page.getByRole("link", { name: "Ann vs Bob" }).click();
    await page.getByRole("heading", { name: "Chess on park" }).waitFor();
    await play(0, 3);
  });

  await step("the clock of the side to move runs between pushes", async () => {
    await page.waitForFunction(() => {
      const clock = document.querySelector<HTMLElement>(".chess-clock[data-running]");
      const [minutes = 0, seconds = 0] = clock?.textContent.split(":").map(Number) ?? [];
      return (60 * minutes + seconds) * 1000 < Number(clock?.dataset.ms);
    });
  });

  await step("the page says that the sidecar is gone, and carries on when it is back", async () => {
    browser.expected = /^Failed to load resource: (net::ERR_|.* status of 503)/;
    await sidecar.kill();
    const notice = page.getByText("The connection to the game server is lost");
    await notice.waitFor();
    await sandbox.startSidecar(server);
    await notice.waitFor({ state: "hidden" });
    browser.expected = undefined;
    await play(3, MOVES.length);
    await page.getByText("Ann won by checkmate.").waitFor();
    await bob.chat.find(new RegExp(`${site}/chess/games/1`));
  });

  await step("the replay steps by keys, buttons, moves and the graph", async () => {
    await bob.ask("/chess review", /^Black: .* blunders 1\./);
    await page.getByRole("link", { name: "Replay the game" }).click();
    await page.waitForURL(`${site}/chess/games/1`);
    await page.keyboard.press("Home");
    await shows(page, 0);
    for (let ply = 1; ply <= MOVES.length; ply++) {
      await page.keyboard.press("ArrowRight");
      await shows(page, ply);
    }
    await page.getByRole("link", { name: "Go back a move" }).click();
    await shows(page, 6);
    assert.match(await page.locator(".chess-remark").innerText(), /^3\.\.\. Nf6 is a blunder\./);
    await page.locator(".chess-graph").click({ position: { x: 1, y: 20 } });
    await shows(page, 0);
    await page.getByRole("link", { name: /^Qh5/ }).click();
    await page.waitForURL(`${site}/chess/games/1?ply=3`);
  });

  await step("its address opens the same position with no JavaScript, and that steps too", async () => {
    const plain = await browser.open(page.url(), { javaScript: false });
    for (const part of ["#position", ".chess-remark", ".chess-moves [aria-current]"]) {
      assert.equal(await plain.locator(part).textContent(), await page.locator(part).textContent());
    }
    await plain.getByRole("link", { name: "Show the next move" }).click();
    await plain.getByRole("status").getByText("2... Nc6").waitFor();
  });

  await step("a phone has it all in view, and steps by swiping", async () => {
    const phone = await browser.open(page.url(), { phone: true });
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 360);
    await swipe(phone, 280, 100);
    await shows(phone, 4);
    await swipe(phone, 100, 280);
    await shows(phone, 3);
  });
});
