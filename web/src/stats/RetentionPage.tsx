import { useQuery } from "@apollo/client/react";
import { useState, type CSSProperties } from "react";
import { useSession } from "../api/session";
import { AdminsOnly } from "../auth/gates";
import { formatDay, formatNumber } from "../format";
import { graphql } from "../generated";
import type { Cohort, CohortUnit } from "../generated/graphql";
import { Choice } from "../ui/Choice";
import { Card, Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { Time } from "../ui/Time";
import { lastDays, RangePicker, type Range } from "./RangePicker";

const Retention = graphql(`
  query Retention($from: Date!, $to: Date!, $unit: CohortUnit!) {
    retention(from: $from, to: $to, unit: $unit) {
      computedAt
      cohorts {
        start
        size
        active
      }
    }
  }
`);

const unitNames = { DAY: "Day", WEEK: "Week", MONTH: "Month" };
const units = [
  ["DAY", "Days"],
  ["WEEK", "Weeks"],
  ["MONTH", "Months"],
] as const;

export function RetentionPage() {
  const { site, isAdmin } = useSession();
  const [range, setRange] = useState(lastDays(site.today, 30));
  return (
    <Page
      title="Retention"
      lead="How many new users came back."
      actions={isAdmin && <RangePicker range={range} onChange={setRange} />}
      query={Retention}
    >
      {isAdmin ? <Report range={range} /> : <AdminsOnly />}
    </Page>
  );
}

function Report({ range }: { range: Range }) {
  const [unit, setUnit] = useState<CohortUnit>("WEEK");
  const result = useQuery(Retention, { variables: { ...range, unit } });
  return (
    <Card title="Cohorts" actions={<Choice label="Unit" options={units} value={unit} onChange={setUnit} />}>
      <Loaded result={result}>
        {({ retention }) =>
          retention?.cohorts.some((cohort) => cohort.size > 0) ? (
            <>
              <HeatMap cohorts={retention.cohorts} unit={unit} />
              <p className="muted">
                Computed <Time at={retention.computedAt} />. A period that is still running may yet rise.
              </p>
            </>
          ) : (
            <Empty title="Nobody joined in this range" />
          )
        }
      </Loaded>
    </Card>
  );
}

function HeatMap({ cohorts, unit }: { cohorts: Cohort[]; unit: CohortUnit }) {
  const periods = Array.from(
    { length: Math.max(...cohorts.map((cohort) => cohort.active.length)) },
    (_, index) => index,
  );
  return (
    <div className="scroll" tabIndex={0} role="group" aria-label="Retention heat map">
      <table className="heat">
        <thead>
          <tr>
            <th scope="col">Joined</th>
            <th scope="col">Users</th>
            {periods.map((period) => (
              <th key={period} scope="col">
                {unitNames[unit]} {period}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cohorts.map(({ start, size, active }) => (
            <tr key={start}>
              <th scope="row">{formatDay(start)}</th>
              <td>{formatNumber(size)}</td>
              {active.map((count, period) => (
                <td
                  key={period}
                  className="heat-cell"
                  style={{ "--share": size && count / size } as CSSProperties}
                  title={`${count} of ${size}`}
                >
                  {size === 0 ? "–" : `${Math.round((100 * count) / size)}%`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
