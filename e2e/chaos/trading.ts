import type { Client } from "../harness/client.ts";
import type { Step } from "./activity.ts";

/** The next input toward swapping one item for another, from wherever a fault has left the two players' menus. */
export function towardTrade(first: Client, gives: string, second: Client, gets: string): Step & { swaps?: true } {
  const has = ({ inventory }: Client, name: string, lore?: string) =>
    inventory.menu?.buttons.some((button) => button.name === name && (!lore || button.lore.includes(lore)));
  const sides = [
    { actor: first, partner: second, item: gives },
    { actor: second, partner: first, item: gets },
  ];
  for (const { actor, partner } of sides) {
    const confirmation = () => has(actor, "Accept");
    if (!confirmation()) {
      return { what: "opening of a trade", actor, send: `/set.trade ${partner.name}`, confirmation };
    }
  }
  for (const { actor, partner, item } of sides) {
    const confirmation = () =>
      has(actor, `1 ${item}`, "Click to take one back") && has(partner, `1 ${item}`, "You would get this");
    if (!confirmation()) {
      const send = () => actor.inventory.press(new RegExp(`^\\d+ ${item}`), /Click to offer/);
      return { what: `offer of ${item}`, actor, send, confirmation };
    }
  }
  const accepting = (actor: Client) => ({
    actor,
    send: () => actor.inventory.press(/^Accept$/),
    refusal: /^Their offer has just changed/,
  });
  const consented = () => has(second, `${first.name} gives (accepted)`);
  return consented()
    ? { ...accepting(second), what: "trade", confirmation: /^You traded/, swaps: true }
    : { ...accepting(first), what: "consent", confirmation: consented };
}
