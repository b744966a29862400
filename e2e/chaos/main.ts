import { parseArgs } from "node:util";
import { network } from "./network.ts";
import { Random } from "./random.ts";
import { RunRecord } from "./record.ts";
import { singleServer } from "./single.ts";

const PARTS = ["built-in", "external", "network"];
const USAGE = `Usage: make chaos ARGS="[--seed TEXT] [--faults N] [--only PATTERN] [--part ${PARTS.join("|")}]..."`;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: "string", default: "1" },
        faults: { type: "string", default: "200" },
        only: { type: "string", default: "" },
        part: { type: "string", multiple: true, default: PARTS },
      },
    });
    if (!/^[1-9]\d*$/.test(values.faults) || values.part.some((part) => !PARTS.includes(part))) {
      throw new Error("--faults takes a number from 1, and --part one of the names below");
    }
    return { seed: values.seed, faults: Number(values.faults), only: new RegExp(values.only), parts: values.part };
  } catch (mistake) {
    console.error(`${(mistake as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { seed, faults, only, parts } = readOptions();
const record = new RunRecord(true, console.log);
const random = new Random(seed);
const settings = (["built-in", "external"] as const).filter((nats) => parts.includes(nats));
console.log(`Seed ${seed}`);
for (const [i, nats] of settings.entries()) {
  await singleServer(record, random, { nats, count: Math.floor((faults + i) / settings.length), only, full: true });
}
if (parts.includes("network")) {
  await network(record, random);
}
console.log(["", ...record.summary()].join("\n"));
process.exitCode = record.violations.length > 0 ? 1 : 0;
