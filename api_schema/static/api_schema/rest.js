SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayOperationId: true,
  // Otherwise the page would send the document's address to an outside validator.
  validatorUrl: null,
});
