/* The values of a typed call. They come and go as JSON, which the grader wrote, so it is read without checks. */

static char *values_left;
static char *given;
static size_t given_length, given_room;

static void skip_separators(void) { values_left += strspn(values_left, ",:"); }

/* Enters an array or a map. */
void hilo_take_open(void) {
  skip_separators();
  values_left++;
}

/* Whether the array or map has more in it. If not, it is left. */
int hilo_take_more(void) {
  if (*values_left != ']' && *values_left != '}') return 1;
  values_left++;
  return 0;
}

/* Room for the array that comes next, and a pattern past its end. */
void *hilo_take_room(unsigned long element_size) {
  size_t size = (strlen(values_left) / 2 + 16) * element_size;
  return memset(malloc(size), 0xFE, size);
}

/* Also reads true and false. */
double hilo_take_number(void) {
  skip_separators();
  char *start = values_left;
  values_left += strcspn(values_left, ",]}");
  return *start == 't' ? 1 : strtod(start, NULL);
}

/* With room to spare, for a function that lengthens its string. */
char *hilo_take_text(void) {
  static const char written[] = "bfnrt", meant[] = "\b\f\n\r\t";
  skip_separators();
  size_t length = 1;
  while (values_left[length] != '"') length += values_left[length] == '\\' ? 2 : 1;
  char *text = calloc(2 * length + 1024, 1), *end = text;
  for (values_left++; *values_left != '"'; values_left++) {
    if (*values_left != '\\') *end++ = *values_left;
    else if (*++values_left == 'u') {
      *end++ = (char)strtol((char[]){values_left[3], values_left[4], 0}, NULL, 16);
      values_left += 4;
    } else *end++ = strchr(written, *values_left) ? meant[strchr(written, *values_left) - written] : *values_left;
  }
  values_left++;
  return text;
}

void hilo_give_raw(const char *text) {
  size_t length = strlen(text);
  if (given_length + length >= given_room) given = realloc(given, given_room = 2 * (given_length + length) + 64);
  strcpy(given + given_length, text);
  given_length += length;
}

void hilo_give_number(double number) {
  char text[48];
  snprintf(text, sizeof text, number - number == 0 ? "%.17g" : "{\"$\":\"%g\"}", number);
  /* The student's locale may write a decimal comma. */
  if (strchr(text, ',')) *strchr(text, ',') = '.';
  hilo_give_raw(text);
}

void hilo_give_text(const char *text) {
  if (!text) return hilo_give_raw("null");
  hilo_give_raw("\"");
  for (; *text; text++) {
    char piece[8] = {*text};
    if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') snprintf(piece, sizeof piece, "\\u%04x", *text);
    hilo_give_raw(piece);
  }
  hilo_give_raw("\"");
}
