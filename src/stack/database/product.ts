// Tells MySQL, MariaDB, TiDB and PostgreSQL apart by what they say of their version.
import type { Database } from '../../plan/types.js';

export type Product = 'MariaDB' | 'MySQL' | 'TiDB' | 'PostgreSQL';

export interface Identity {
  product: Product;
  /** Such as `MariaDB 10.11.6`. */
  version: string;
  /** All that the server says of its version, for cache keys. */
  banner: string;
}

const ACCEPTED: Record<Database['engine'], Product[]> = {
  mysql: ['MySQL', 'MariaDB', 'TiDB'],
  mariadb: ['MariaDB'],
  tidb: ['TiDB'],
  postgres: ['PostgreSQL'],
};

export function productsFor(engine: Database['engine']): Product[] {
  return ACCEPTED[engine];
}

/** Reads the answer to `SELECT version()`, or what a server's program prints when asked for its version. */
export function identify(banner: string): Identity {
  const product = (['TiDB', 'MariaDB', 'PostgreSQL'] as const).find((name) => banner.includes(name)) ?? 'MySQL';
  // TiDB gives the version of MySQL that it imitates first.
  const number = (product === 'TiDB' ? /(?<=v)\d+(\.\d+)+/ : /\d+(\.\d+)*/).exec(banner)?.[0];
  return { product, version: number ? `${product} ${number}` : product, banner };
}
