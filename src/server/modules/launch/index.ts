import * as api from "../../../core/generated/api/launch.ts";
import { handle, type ServerModule } from "../../module.ts";
import { startGame } from "./start.ts";

export const launchModule: ServerModule = {
  calls: [
    handle(api.launchGame, (request, context) => startGame(context, request, "real")),
    handle(api.gameTrialLaunch, (request, context) => startGame(context, request, "play")),
    handle(api.gameLaunchFB, (request, context) =>
      startGame(context, { ...request, vassalage: context.brand.config.hotMatches.vendor }, "real"),
    ),
  ],
};
