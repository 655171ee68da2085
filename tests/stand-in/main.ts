// Runs the stand-in by hand, as the backend of `trunk serve`.

import { parseArgs } from "node:util";
import { json, say, think } from "./reply.ts";
import { StandIn } from "./stand-in.ts";

const { values } = parseArgs({
  options: {
    port: { type: "string", default: "8000" },
    app: { type: "string", default: "http://localhost:5181/" },
    "sign-in": { type: "boolean", default: false },
  },
});

const base = `http://localhost:${values.port}/api`;
const standIn = await StandIn.start({ app: values.app, base, port: Number(values.port) });
standIn.signIn = values["sign-in"];

const reply = "This is the stand-in backend, which has no model. What would you say next?";
standIn.otherwise = ({ path, body }) => {
  if (path.endsWith("/responses")) return think().say(reply);
  return body.response_format ? json({ calls: [], reply }) : say(reply);
};

const doc = "Cities feel different at night. The same street asks for a different pace.";
console.log(`Writing Tools backend: ${base}`);
console.log(`OpenAI-compatible:     ${standIn.v1}`);
console.log(`One launch:            ${standIn.launch({ doc, grantLifetime: 3600 })}`);
