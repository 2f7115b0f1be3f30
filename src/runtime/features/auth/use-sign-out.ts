import { logout } from "../../../core/generated/api/identity.ts";
import { callApi } from "../../lib/api/client.ts";
import { useLanguage } from "../../lib/i18n/language.tsx";
import { storeRemembered } from "../../lib/remembered.ts";
import { endSession, useSession } from "../../lib/session.ts";
import { useBrand } from "../../lib/site.ts";

/** The page forgets the user whether or not the server can be reached. */
export function useSignOut() {
  const brand = useBrand();
  const { language } = useLanguage();
  return async (): Promise<void> => {
    const { token } = useSession.getState();
    useSession.setState({ leaving: true });
    // If the server has not revoked remember-me, it must not be tried again.
    await callApi({ brand, language, token }, logout, {}).catch(() => storeRemembered(brand));
    if (useSession.getState().token === token) endSession(brand.merchantCode, "signedOut");
  };
}
