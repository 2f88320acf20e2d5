import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";

// Without `validatorUrl: null` it would send the schema's address to another host.
SwaggerUI({ url: "/api/openapi.json", dom_id: "#docs", validatorUrl: null });
