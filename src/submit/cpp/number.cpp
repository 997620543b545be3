static bool ended = false;

// The next number of the input. Whatever is no part of one is skipped.
static int number() {
    int c = std::getchar(), value = 0;
    while (c != EOF && !std::isdigit(c)) c = std::getchar();
    ended = c == EOF;
    for (; std::isdigit(c); c = std::getchar()) value = 10 * value + (c - '0');
    std::ungetc(c, stdin);
    return value;
}
