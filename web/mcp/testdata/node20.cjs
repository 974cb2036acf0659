// The conformance suite imports fs.globSync, which came with Node 22, for a command that the tests never run.
// This lets it load on Debian's Node 20.
if (!require("node:fs").globSync) {
  const asModule = (source) => "data:text/javascript," + encodeURIComponent(source);
  const fs = asModule(`
    export * from "node:fs";
    export { default } from "node:fs";
    export function globSync() { throw new Error("fs.globSync needs Node 22"); }`);
  if (require("node:worker_threads").isMainThread) {
    require("node:module").register(
      asModule(`
        export const resolve = (name, context, next) =>
          name === "fs" ? { url: ${JSON.stringify(fs)}, shortCircuit: true } : next(name, context);`),
    );
  }
}
