// Writes a tiny IPv4 database in MaxMind's format: a binary tree over address bits, the records, then metadata.

function encode(value): Buffer {
  if (typeof value === "string") return Buffer.concat([Buffer.of(0x40 | value.length), Buffer.from(value)]);
  if (typeof value === "number") return Buffer.of(0xa2, value >> 8, value & 0xff);
  const entries = Object.entries(value);
  return Buffer.concat([Buffer.of(0xe0 | entries.length), ...entries.flat().map(encode)]);
}

/** `ranges` is like `{ "203.0.113.0/24": "MT" }`. They must not overlap. */
export function countryDatabase(ranges: Record<string, string>): Buffer {
  const nodes = [[]];
  let data = Buffer.alloc(0);
  for (const [range, country] of Object.entries(ranges)) {
    const [address, length] = range.split("/");
    const binary = address
      .split(".")
      .map((part) => Number(part).toString(2).padStart(8, "0"))
      .join("");
    const bits = [...binary.slice(0, Number(length))].map(Number);
    let node = nodes[0];
    for (const bit of bits.slice(0, -1)) node = nodes[(node[bit] ??= { next: nodes.push([]) - 1 }).next];
    node[bits.at(-1)] = { offset: data.length };
    data = Buffer.concat([data, encode({ country: { iso_code: country } })]);
  }

  const SEPARATOR = 16;
  const tree = Buffer.alloc(nodes.length * 6);
  nodes.forEach((node, index) => {
    for (const side of [0, 1]) {
      const record = node[side]
        ? (node[side].next ?? nodes.length + SEPARATOR + node[side].offset)
        : nodes.length;
      tree.writeUIntBE(record, index * 6 + side * 3, 3);
    }
  });
  const metadata = {
    node_count: nodes.length,
    record_size: 24,
    ip_version: 4,
    binary_format_major_version: 2,
    binary_format_minor_version: 0,
    database_type: "Test-Country",
    build_epoch: 1,
  };
  return Buffer.concat([
    tree,
    Buffer.alloc(SEPARATOR),
    data,
    Buffer.from("\xab\xcd\xefMaxMind.com", "latin1"),
    encode(metadata),
  ]);
}
