/** Every `step`th of a long list from `start` on, so that the suite stays quick. HILO_TESTS=all takes the whole list. */
export function sampled(list, step, start = 0) {
  return process.env.HILO_TESTS === "all" ? list : list.filter((_, at) => at % step === start % step);
}
