import { useEffect, useState, type RefObject } from "react";
import type Swiper from "swiper";

interface Options {
  enabled: boolean;
  perView: number;
  gap: number;
  speedMs: number;
  loop: boolean;
}

/**
 * Lets Swiper take over markup that is already on screen, once the page responds. Until then, and if it
 * never arrives, the slides are a row that scrolls.
 */
export function useSwiper(
  ref: RefObject<HTMLElement | null>,
  { enabled, perView, gap, speedMs, loop }: Options,
) {
  const [swiper, setSwiper] = useState<Swiper>();
  const [index, setIndex] = useState(0);

  useEffect(() => {
    const element = ref.current;
    if (!enabled || !element) return;
    let instance: Swiper | undefined;
    let wanted = true;

    async function start(viewport: HTMLElement) {
      const { Swiper } = await import("swiper");
      if (!wanted) return;
      const initialSlide = Math.round((viewport.scrollLeft * perView) / (viewport.clientWidth + gap));
      viewport.scrollLeft = 0;
      instance = new Swiper(viewport, {
        slidesPerView: perView,
        spaceBetween: gap,
        speed: speedMs,
        loop,
        initialSlide,
        loopPreventsSliding: false,
        // Its default list would stop a drag that starts on a button, and most slides are buttons.
        focusableElements: "input",
        // Otherwise a pressed button never gets the focus, and a dialog that it opens cannot return it.
        touchStartPreventDefault: false,
        on: { realIndexChange: ({ realIndex }) => setIndex(realIndex) },
      });
      setIndex(instance.realIndex);
      setSwiper(instance);
    }

    const timer = setTimeout(() => void start(element).catch(() => undefined), 200);
    return () => {
      wanted = false;
      clearTimeout(timer);
      instance?.destroy();
      setSwiper(undefined);
    };
  }, [ref, enabled, perView, gap, speedMs, loop]);

  function go(position: number): void {
    if (loop) swiper?.slideToLoop(position);
    else swiper?.slideTo(position);
  }

  return { swiper, index, go };
}
