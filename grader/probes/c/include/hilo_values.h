/* What a typed call's wrapper uses. It follows the student's code, so every name here is one of ours. */
#ifndef HILO_VALUES
#define HILO_VALUES
#ifdef __cplusplus
extern "C" {
#endif
void hilo_take_open(void);
signed hilo_take_more(void);
void *hilo_take_room(unsigned long);
double hilo_take_number(void);
char *hilo_take_text(void);
void hilo_give_raw(const char *);
void hilo_give_number(double);
void hilo_give_text(const char *);
#ifdef __cplusplus
}

template <class HiloType> void hilo_take(HiloType &hilo_value) {
  if constexpr (requires { hilo_value.c_str(); }) hilo_value = hilo_take_text();
  else if constexpr (requires { typename HiloType::mapped_type; }) {
    for (hilo_take_open(); hilo_take_more();) hilo_take(hilo_value[hilo_take_text()]);
  } else if constexpr (requires { typename HiloType::value_type; }) {
    for (hilo_take_open(); hilo_take_more();) {
      typename HiloType::value_type hilo_each{};
      hilo_take(hilo_each);
      hilo_value.push_back(hilo_each);
    }
  } else hilo_value = (HiloType)hilo_take_number();
}

template <class HiloType> void hilo_give(const HiloType &hilo_value) {
  const char *hilo_comma = "";
  if constexpr (requires { hilo_value.c_str(); }) hilo_give_text(hilo_value.c_str());
  else if constexpr (requires { hilo_give_text(hilo_value); }) hilo_give_text(hilo_value);
  else if constexpr (requires { typename HiloType::mapped_type; }) {
    hilo_give_raw("{");
    for (const auto &hilo_each : hilo_value) {
      hilo_give_raw(hilo_comma), hilo_give(hilo_each.first), hilo_give_raw(":"), hilo_give(hilo_each.second);
      hilo_comma = ",";
    }
    hilo_give_raw("}");
  } else if constexpr (requires { typename HiloType::value_type; }) {
    hilo_give_raw("[");
    for (const typename HiloType::value_type hilo_each : hilo_value) {
      hilo_give_raw(hilo_comma), hilo_give(hilo_each);
      hilo_comma = ",";
    }
    hilo_give_raw("]");
  } else if constexpr (__is_same(HiloType, bool)) hilo_give_raw(hilo_value ? "true" : "false");
  else if constexpr (__is_same(HiloType, char)) {
    const char hilo_text[] = {hilo_value, 0};
    hilo_give_text(hilo_text);
  } else hilo_give_number((double)hilo_value);
}
#endif
#endif
