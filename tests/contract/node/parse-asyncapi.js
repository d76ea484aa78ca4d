// Prints the errors that AsyncAPI's own parser finds in the document on standard input.
const { readFileSync } = require("node:fs");
const { Parser } = require("@asyncapi/parser");

new Parser().parse(readFileSync(0, "utf8")).then(({ document, diagnostics }) => {
  const errors = diagnostics.filter((one) => one.severity === 0);
  console.log(
    JSON.stringify({
      errors: errors.map((one) => `${one.path.join(".")}: ${one.message}`),
      messages: document ? document.allMessages().all().map((one) => one.name()) : [],
    }),
  );
});
