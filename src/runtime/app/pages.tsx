import {
  Gamepad2,
  Gift,
  LifeBuoy,
  Store,
  Ticket,
  UserRound,
  Users,
  Heart,
  History,
  type LucideIcon,
} from "lucide-react";
import { useEffect, type ComponentType, type ReactElement } from "react";
import { Navigate, useLocation } from "react-router-dom";
import type { RouteName } from "../../core/routes.ts";
import { NoticePage } from "../features/pages/notice-page.tsx";
import type { BundleName, PlainKey } from "../lib/i18n/translate.ts";
import { openOverlay } from "../lib/overlays.ts";
import { lazyPart } from "../ui/lazy-part.tsx";
import { Guarded, HomeWith } from "./guarded.tsx";
import { HomePage } from "./home/home-page.tsx";

function page<Props extends object>(load: () => Promise<ComponentType<Props>>, ...bundles: BundleName[]) {
  return lazyPart(load, { bundles });
}

export const CategoryPage = page(
  async () => (await import("../features/games/category-page.tsx")).CategoryPage,
  "lobby",
);
const SearchPage = page(async () => (await import("../features/games/search-page.tsx")).SearchPage, "lobby");
const Terms = page(async () => (await import("../features/pages/terms.tsx")).Terms, "lobby");
const EmptyPage = page(() => Promise.resolve(NoticePage), "lobby");

function OpenLogin() {
  const state = useLocation().state as { next?: string } | null;
  return <HomeWith overlay={{ name: "login", next: state?.next }} />;
}

function OpenRegistration() {
  useEffect(() => openOverlay({ name: "register" }), []);
  return null;
}

const empty = (icon: LucideIcon, title: PlainKey, message: PlainKey) => (
  <EmptyPage icon={icon} title={title} message={message} />
);
const lottery = <Guarded need="session">{empty(Ticket, "con_lott", "no_games")}</Guarded>;

/** What each of the product's routes shows. */
export const PAGES: Record<RouteName, ReactElement> = {
  home: <HomePage />,
  login: (
    <HomePage>
      <OpenLogin />
    </HomePage>
  ),
  register: (
    <HomePage title="register">
      <OpenRegistration />
    </HomePage>
  ),
  help: (
    <HomePage title="terms">
      <Terms />
    </HomePage>
  ),
  search: <SearchPage />,
  helpCentre: empty(LifeBuoy, "help_centre", "no_help"),
  favourites: <Guarded need="session">{empty(Heart, "favourites", "no_games")}</Guarded>,
  recentGames: <Guarded need="session">{empty(History, "recent_games", "no_games")}</Guarded>,
  promotions: empty(Gift, "promotions", "no_promotions"),
  pointsMall: empty(Store, "points_mall", "no_rewards"),
  member: <Guarded need="member">{empty(UserRound, "account", "no_data")}</Guarded>,
  seamless: empty(Gamepad2, "games", "no_game_open"),
  lottery,
  vnLottery: lottery,
  seaLottery: lottery,
  agentLogin: empty(Users, "agent_portal", "no_data"),
  agentCentre: <Navigate to="/agent" replace />,
};
