/** For `make types`: turns the schemas that Python wrote to build/ into TypeScript. */
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const read = (name) => JSON.parse(readFileSync(`../build/${name}.json`, "utf8"));

async function write(path, document, options) {
  const types = await openapiTS(document, { defaultNonNullable: false, ...options });
  writeFileSync(path, COMMENT_HEADER + astToString(types));
}

await write("src/api/schema.d.ts", read("openapi"));
for (const [game, document] of Object.entries(read("views"))) {
  const path = `src/games/${game}/view.ts`;
  await write(path, document, { rootTypes: true, rootTypesNoSchemaPrefix: true });
}
