import { spawn } from "node:child_process";

/**
 * Has a shell command run if this process dies, even by SIGKILL, and returns a function that revokes it.
 * The shell waits on a pipe, which closes when this process ends.
 */
export function runOnExit(...command: string[]): () => void {
  const shell = spawn("sh", ["-c", 'read -r _ || "$@"', "sh", ...command], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return () => shell.stdin.end("\n");
}
