import type { ServerModule } from "../../module.ts";
import { seedDemoLogins } from "./demo.ts";
import { migrations } from "./tables.ts";

export const membersModule: ServerModule = { migrations, demoSeeds: { logins: seedDemoLogins } };
