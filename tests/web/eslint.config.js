import js from "@eslint/js";
import globals from "globals";

export default [
  // These are built from the TypeScript library.
  { ignores: ["web/static/web/connection.js", "web/static/web/tablee/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "array-callback-return": "error",
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      // French has a no-break space before some punctuation.
      "no-irregular-whitespace": ["error", { skipTemplates: true }],
      "no-restricted-globals": ["error", "alert", "confirm", "event", "name", "prompt", "status"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with h(), so that users' text stays text.",
        })),
      ],
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["**/worker.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
];
