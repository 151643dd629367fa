import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { resultSchema } from "../src/core/result/schema.ts";

const published = join(import.meta.dirname, "../schemas/result.schema.json");

test("the published schema is the one in the source (UPDATE_SCHEMA=1 rewrites it)", () => {
  const schema = z.toJSONSchema(resultSchema, {
    target: "draft-7",
    override: ({ jsonSchema }) => {
      // zod's own names for definitions and for "anything else"; JSON Schema needs neither.
      delete jsonSchema.id;
      if (jsonSchema.properties) delete jsonSchema.additionalProperties;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  if (process.env.UPDATE_SCHEMA) writeFileSync(published, JSON.stringify(schema, null, 2));
  expect(JSON.parse(readFileSync(published, "utf8"))).toEqual(schema);
});
