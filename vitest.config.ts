import { defineConfig } from "vitest/config";

// Generous limits: these tests start real databases and processes, and none of them measures time.
const patient = { testTimeout: 120_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["{src,scripts}/**/*.test.{ts,tsx}"], ...patient } },
      { test: { name: "cli", include: ["tests/cli/**/*.test.ts"], ...patient } },
      { test: { name: "api", include: ["tests/api/**/*.test.ts"], ...patient } },
    ],
  },
});
