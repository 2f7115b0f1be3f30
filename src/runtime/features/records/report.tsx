import { useRef } from "react";
import type { Endpoint } from "../../../core/api/endpoint.ts";
import type { DayRange } from "../../../core/day-ranges.ts";
import { useCall } from "../../lib/api/use-call.ts";
import { useT } from "../../lib/i18n/language.tsx";
import { useBrand } from "../../lib/site.ts";
import { useDayRange } from "../../lib/use-day-range.ts";
import { useUrlState } from "../../lib/use-url-state.ts";
import { DataTable, type Column } from "../../ui/data-table.tsx";
import { DayRangePicker } from "../../ui/day-range-picker.tsx";
import { ExportButton } from "../../ui/export-button.tsx";
import { SelectField } from "../../ui/field.tsx";
import { Figures, type Figure } from "../../ui/figures.tsx";
import { Pager } from "../../ui/pager.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/states.tsx";
import styles from "./report.module.css";

export interface Filter<Request> {
  /** The request's field, and its name in the address. */
  name: keyof Request & string;
  label: string;
  options: { value: string; label: string }[];
}

interface Props<Request, Row, Totals> {
  title: string;
  call: Endpoint<Request, { list: Row[]; totals: Totals; totalCount: number; totalPages: number }>;
  csv: { call: Endpoint<NoInfer<Request>, string>; fileName: string };
  filters: Filter<NoInfer<Request>>[];
  totals: (totals: Totals) => Figure[];
  columns: Column<NoInfer<Row>>[];
  keyOf: (row: Row) => string;
}

/** A record: its days and filters, which live in the address, then its totals, its rows and its export. */
export function Report<Request extends Partial<DayRange> & { pageNo?: number }, Row, Totals>(
  props: Props<Request, Row, Totals>,
) {
  const { title, call, csv, filters, totals, columns, keyOf } = props;
  const t = useT();
  const url = useUrlState();
  const days = useDayRange();
  const { timeZone } = useBrand();
  const top = useRef<HTMLDivElement>(null);
  const chosen = ({ name, options }: Filter<Request>) =>
    options.find(({ value }) => value === url.get(name))?.value;
  const request = {
    ...days.range,
    ...Object.fromEntries(filters.map((filter) => [filter.name, chosen(filter)])),
  } as Request;
  const page = url.page();
  const query = useCall(
    call,
    { ...request, pageNo: page },
    { staleTime: 0, placeholderData: (previous) => previous },
  );

  function turn(next: number) {
    url.set({ page: next }, { replace: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className={styles.report}>
      <DayRangePicker days={days} />
      <div className={styles.filters}>
        {filters.map((filter) => (
          <SelectField
            key={filter.name}
            label={filter.label}
            value={chosen(filter) ?? ""}
            onChange={({ target }) =>
              url.set({ [filter.name]: target.value, page: undefined }, { replace: true })
            }
          >
            <option value="">{t("all")}</option>
            {filter.options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
        <ExportButton
          call={csv.call}
          request={request}
          fileName={`${csv.fileName}-${days.range.from}-${days.range.to}`}
          disabled={!query.data?.totalCount}
        />
      </div>
      <Loaded query={query} skeleton={<Skeleton className={styles.skeleton} />}>
        {(reply) =>
          reply.totalCount === 0 ? (
            <EmptyState title={t("report_empty")} hint={t("report_empty_hint")} />
          ) : (
            <>
              <Figures items={totals(reply.totals)} />
              <DataTable
                label={title}
                columns={columns}
                rows={reply.list}
                keyOf={keyOf}
                busy={query.isPlaceholderData}
              />
              <Pager name={title} page={page} pages={Math.max(page, reply.totalPages)} onPage={turn} />
              <p className={styles.note}>
                {t("report_note", { count: reply.totalCount, zone: timeZone.replaceAll("_", " ") })}
              </p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
