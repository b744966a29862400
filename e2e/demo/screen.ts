const { stdout } = process;

/** Shows one picture after another: in place on a terminal, and one below the other in a pipe or a file. */
export class Screen {
  readonly hasColour = stdout.isTTY === true && stdout.hasColors(256);
  private rows = 0;

  show(lines: string[]): void {
    if (stdout.isTTY && process.env.TERM !== "dumb") {
      stdout.moveCursor(0, -this.rows);
      stdout.clearScreenDown();
    }
    console.log(lines.join("\n"));
    this.rows = lines.length;
  }
}
