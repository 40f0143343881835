import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: [".cache", ".venv", "site", "dist", ".*.cjs"] },
  js.configs.recommended,
  typescript.configs.recommended,
);
