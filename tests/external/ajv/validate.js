// Reads `{ schema, files }` from standard input, and prints whether each file is valid.
import { readFileSync } from "node:fs";
import Ajv from "ajv";

const { schema, files } = JSON.parse(readFileSync(0, "utf8"));
// Compiling also holds the schema to draft 7, and refuses keywords that would be ignored.
const validate = new Ajv({ strictTypes: true, allowUnionTypes: true }).compile(schema);
console.log(JSON.stringify(files.map((file) => validate(file))));
