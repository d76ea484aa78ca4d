SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayOperationId: true,
  // Each route shows its own schemas. Drawing them all again below makes every click slow.
  defaultModelsExpandDepth: -1,
  // Otherwise the page would send the document's address to an outside validator.
  validatorUrl: null,
});
