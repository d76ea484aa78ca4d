// Decodes each case as its schema, then says what it became and how it is written back.
import * as client from "./client";

declare const require: (name: string) => any;
const cases: { schema: string; kind: string; value: unknown }[] = JSON.parse(
  require("node:fs").readFileSync(0, "utf8"),
);
const generated = client as Record<string, any>;

const results = cases.map(({ schema, kind, value }) => {
  const decoded = generated[`${schema}FromJSON`](value);
  // A union hands back as it is a member that it does not know.
  const recognised = decoded !== value && generated[`instanceOf${kind}`](decoded);
  return { kind: recognised ? kind : null, value: generated[`${schema}ToJSON`](decoded) };
});
console.log(JSON.stringify(results));
