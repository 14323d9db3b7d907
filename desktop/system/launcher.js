// The server of the .mcpb bundle. It starts the installed Handrail, and joins it to the client.
const { spawn } = require("node:child_process");

const expanded = (word) => word.replace(/^%(\w+)%/, (_, name) => process.env[name]);
const [program, ...words] = require("./command.json").map(expanded);
// A client's own Node has no real descriptors for a child to inherit.
const handrail = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"], windowsHide: true });
process.stdin.pipe(handrail.stdin);
handrail.stdout.pipe(process.stdout);
handrail.on("close", (code) => process.exit(code ?? 1));
handrail.on("error", () => console.error(`Handrail was not found at ${program}. Install it, and add this again.`));
