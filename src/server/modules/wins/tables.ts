import { bigint, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../../db/database.ts";
import type { Migration } from "../../db/migrate.ts";

// Amounts are in hundred-thousandths of the brand's currency.

export const wins = pgTable("wins", {
  id: bigint("id", { mode: "bigint" }).primaryKey().generatedAlwaysAsIdentity(),
  brand: integer("brand").notNull(),
  node: integer("node").notNull(),
  gameType: text("game_type").notNull(),
  /** For when the game has left the catalogue. */
  gameName: text("game_name").notNull(),
  /** Masked on its way out. */
  username: text("username").notNull(),
  amount: bigint("amount", { mode: "bigint" }).notNull(),
  wonAt: instant("won_at").notNull(),
});

export const jackpotPools = pgTable("jackpot_pools", {
  brand: integer("brand").primaryKey(),
  amount: bigint("amount", { mode: "bigint" }).notNull(),
});

export const migrations: Migration[] = [
  {
    id: "030-wins",
    sql: `
      create table wins (
        id bigint primary key generated always as identity,
        brand integer not null references brands,
        node integer not null references game_nodes,
        game_type text not null,
        game_name text not null,
        username text not null,
        amount bigint not null check (amount > 0),
        won_at timestamptz not null
      );
      create index on wins (brand, won_at);
      create table jackpot_pools (
        brand integer primary key references brands,
        amount bigint not null check (amount >= 0)
      )`,
  },
];
