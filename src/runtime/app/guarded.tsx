import { useEffect, useEffectEvent, type ReactNode } from "react";
import { Navigate, useLocation, useNavigate } from "react-router-dom";
import { openOverlay, type Overlay } from "../lib/overlays.ts";
import { useRestoring, useRole } from "../lib/session.ts";
import { Spinner } from "../ui/states.tsx";

/** Goes home, in place of this address, and opens a dialog there. */
export function HomeWith({ overlay }: { overlay: Overlay }) {
  const navigate = useNavigate();
  const leave = useEffectEvent(() => {
    void navigate("/", { replace: true });
    openOverlay(overlay);
  });
  useEffect(() => leave(), []);
  return null;
}

/** A page for those who are signed in. Others are asked to sign in, and then come back to it. */
export function Guarded({ need, children }: { need: "session" | "member"; children: ReactNode }) {
  const role = useRole();
  const { pathname, search } = useLocation();
  if (useRestoring()) return <Spinner />;
  if (role === "guest") return <Navigate to="/login" state={{ next: pathname + search }} replace />;
  return role === "trial" && need === "member" ? <HomeWith overlay={{ name: "needAccount" }} /> : children;
}
