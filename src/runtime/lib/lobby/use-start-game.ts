import { useNavigate } from "react-router-dom";
import { vendorRoute, type Game } from "../../../core/lobby/games.ts";
import type { Vendor } from "../../../core/lobby/lanes.ts";
import { openOverlay } from "../overlays.ts";
import { useBrand } from "../site.ts";
import { useGate } from "../use-gate.ts";

export interface LaunchReference {
  vendor: string;
  gameId?: string;
  nodeId?: string;
}

/** Every way into a game passes through here, and so through the same gate. */
export function useStartGame() {
  const brand = useBrand();
  const navigate = useNavigate();
  const gate = useGate();

  function launch({ vendor, gameId, nodeId }: LaunchReference): void {
    const query = new URLSearchParams({
      vassalage: vendor,
      ...(gameId && { gameId }),
      ...(nodeId && { nodeId }),
    });
    const page = `/seamless?${query}`;
    if (gate("member", page)) void navigate(page);
  }

  function game(item: Game): void {
    if (item.maintenance) openOverlay({ name: "gameClosed", game: item });
    else if (item.kind === "game") launch({ vendor: item.vendor, gameId: item.code, nodeId: item.id });
    else
      openOverlay({
        name: "vendorGames",
        category: item.gameType,
        vendor: item.vendor,
        title: item.vendorName,
      });
  }

  function vendor(category: string, item: Vendor): void {
    const route = vendorRoute(brand, category, item);
    if (route) void navigate(route);
    else launch({ vendor: item.code, nodeId: item.nodeId });
  }

  return { launch, game, vendor };
}
