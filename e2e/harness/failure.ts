const MESSAGE_LINES = 9;
const LINE_LENGTH = 240;
const FRAMES = 3;

/**
 * Restates a failure in a dozen lines, with the frames of the test itself. The last failure ends the run's output,
 * and a build server may show no more than that.
 */
export function summarize(failure: unknown, heading?: string): Error {
  const { message, stack = "" } = failure instanceof Error ? failure : new Error(String(failure));
  const lines = message.split("\n").filter((line) => line.trim());
  const shown = lines.slice(0, MESSAGE_LINES).map((line) => line.slice(0, LINE_LENGTH));
  const summary = new Error([...(heading ? [heading] : []), ...shown].join("\n"));
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  const own = frames.filter((frame) => !/node:|\/node_modules\/|\/harness\//.test(frame));
  summary.stack = [`Error: ${summary.message}`, ...(own.length > 0 ? own : frames).slice(0, FRAMES)].join("\n");
  return summary;
}
