#include <cctype>
#include <cstdio>
#include <cstdlib>
// The next number. Whatever is no part of one is skipped, and the input's end ends the program.
// So does the E of END.
static long long number() {
    int c = std::getchar();
    for (; !std::isdigit(c); c = std::getchar()) {
        if (c == EOF || std::toupper(c) == 'E') std::exit(0);
    }
    long long value = 0;
    for (; std::isdigit(c); c = std::getchar()) value = 10 * value + (c - '0');
    std::ungetc(c, stdin);  // It may start the next name.
    return value;
}
