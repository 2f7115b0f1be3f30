export function Balls({ balls, large }: { balls: number[]; large?: boolean }) {
  return (
    <span className={large ? "balls large" : "balls"} role="img" aria-label={balls.join(", ")}>
      {balls.map((ball, at) => (
        <span key={at} data-tone={ball % 5}>
          {ball}
        </span>
      ))}
    </span>
  );
}
