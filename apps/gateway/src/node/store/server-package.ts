import { pathToFileURL } from "node:url";
import type { Maintenance } from "../../store/maintenance.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { locate } from "../config/providers.ts";
import { nameOf } from "./location.ts";

const PACKAGE = "@connecta/store-postgres";

interface StorePackage {
  StoreError: typeof StoreError;
  openStore(url: string): Promise<Store>;
  openMaintenance(url: string): Promise<Maintenance>;
}

/** Opens something on a database server, with the package that is in `directory` or else beside the gateway. */
export async function onServer<T>(
  url: string,
  directory: string,
  open: (loaded: StorePackage) => Promise<T>,
): Promise<T> {
  const file = locate(PACKAGE, `${directory}/`) ?? locate(PACKAGE, import.meta.url);
  if (file === undefined)
    throw new StoreError(
      `A store in PostgreSQL needs a package that is not installed. Run: npm install ${PACKAGE}`,
    );
  const loaded: StorePackage = await import(pathToFileURL(file).href);
  // Built on another copy, it could lack methods that this gateway calls, and its errors would not be recognised.
  if (loaded.StoreError !== StoreError)
    throw new StoreError(
      `${PACKAGE} is installed with another copy of the gateway than this one. Run the connecta command that is installed beside it: npx connecta`,
    );
  return open(loaded).catch((error) => {
    throw new StoreError(`The store ${nameOf(url)} cannot be opened, because ${error.message}.`);
  });
}
